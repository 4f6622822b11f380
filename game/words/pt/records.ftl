no-database = Este navegador não abre seus resultados, então as estatísticas estão incompletas. Os novos resultados são guardados.
storage-refused = Suas partidas não estão sendo salvas: o armazenamento deste navegador está cheio ou bloqueado. Você pode continuar jogando.
save-a-backup = Salvar um backup
site-moved = Este site mudou de endereço, e esta cópia não recebe mais atualizações. Salve um backup aqui e importe no novo endereço.
go-to-new-address = Ir para o novo endereço

import-raced = Enquanto isso, uma partida foi jogada em outra aba. Tente de novo.
import = Importar
import-no-room = O armazenamento do navegador está cheio ou bloqueado.
import-reading = Lendo o backup…
import-failed = O navegador não conseguiu ler ou guardar o arquivo.
not-imported = O arquivo { $file } não foi importado. { $cause } Nada mudou.
export-incomplete = O arquivo está sem os seus resultados: o navegador não os abriu.
file-ready = Seu arquivo está pronto.
save-file = Salvar o arquivo
paste = Colar
not-pasted = O texto colado não foi importado. { $cause } Nada mudou.
records-copied = Seus dados foram copiados. No app instalado ou em outro navegador, toque em “Colar” em “Desempenho”.
copy-ready = Seus dados estão prontos para copiar.
copy-now = Copiar agora
copy-refused = O navegador não permitiu copiá-los. Use “Exportar”.
app-starts-empty = Já jogou no navegador? Copie seus dados lá, em “Desempenho”, e cole-os aqui.

clean = limpa
play-again = Jogar de novo
review-game = Análise: { $game }
play-game-again = Jogar de novo: { $game }
reset-one-game = Isto apaga todos os resultados e séries diárias de { GAME($variant) }. Eles também deixam de contar para sua pontuação. Só um backup pode recuperá-los. As partidas em andamento são mantidas.
reset-all-games = Isto apaga todos os resultados e séries diárias de todos os jogos. Sua pontuação de partidas também é apagada. Só um backup pode recuperá-los. As partidas em andamento são mantidas.
reset-done = Os resultados foram apagados.
reset-refused = O navegador recusou, então nada foi apagado.
trend-spoken = De { $first } a { $last }
times-title = Tempos das vitórias, em minutos
outcome =
    { $outcome ->
        [won] Vitória
        [lost] Derrota
       *[played_out] Solução
    }
group-daily = Diário
group-chosen = Escolhida
won-of = { $won } de { $played }
trend-title = Taxa de vitórias, a cada { $count } partidas
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken =
    { $count ->
        [0] { $band } minutos: nenhuma vitória
        [one] { $band } minutos: { $count } vitória
       *[other] { $band } minutos: { $count } vitórias
    }
total = Total
total-time =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }

achievement =
    { $name ->
        [first] Primeiro passo
        [gold] Ouro
        [golden-week] Semana de ouro
        [month] Força do hábito
        [hard] Na raça
        [flawless] Impecável
        [unbeaten] Série invicta
        [classics] Os clássicos
        [family] A família toda
        [course] Diploma na mão
        [run] No embalo
        [rating] Olho de águia
       *[drills] Gato escaldado
    }
achievement-task =
    { $name ->
        [first] Vença uma partida.
        [gold] Ganhe uma medalha de ouro em um desafio diário.
        [golden-week] Ganhe uma medalha de ouro por { $goal } dias seguidos.
        [month] Mantenha uma série de { $goal } dias.
        [hard] Vença uma mão difícil sem desfazer e sem ajuda.
        [flawless] Consiga { $goal } vitórias limpas com precisão 100.
        [unbeaten] Vença { $goal } partidas seguidas.
        [classics] Vença em Rushdike, Queenie, Yukon, Paciência Russa e Escorpião.
        [family] Vença em cada um dos { $goal } jogos.
        [course] Faça as { $goal } lições do curso.
        [run] Resolva { $goal } enigmas seguidos de primeira.
        [rating] Chegue a { $goal } pontos, depois de 20 enigmas ou mais.
       *[drills] Corrija { $goal } erros seus de primeira.
    }
achievement-progress = { $got } de { $goal }
achievements-earned = Conquistas: { $got } de { $goal }
achievement-done = Obtida
earned = Você conquistou “{ achievement }”.
earned-several = Você ganhou estas conquistas: { LIST($names) }.

imported = O backup acrescentou { LIST($added) }.
nothing-new = Nada de novo: tudo o que há neste backup já está aqui.
new-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
newer-results =
    { $count ->
        [one] { $count } resultado mais recente
       *[other] { $count } resultados mais recentes
    }
new-games =
    { $count ->
        [one] { $count } partida inacabada
       *[other] { $count } partidas inacabadas
    }
new-given-up =
    { $count ->
        [one] { $count } partida abandonada
       *[other] { $count } partidas abandonadas
    }
new-settings =
    { $count ->
        [one] { $count } ajuste
       *[other] { $count } ajustes
    }
