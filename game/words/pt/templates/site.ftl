site-name = { -site }

footer = Grátis, sem cadastro, sem servidor e sem rastreamento.
site-links = Site
home = Início
credits = Créditos e licenças
language = Idioma
language-keep = Manter este idioma
language-note = As traduções foram feitas por máquina e ainda não foram revisadas por falantes nativos.

find-a-game = Buscar um jogo
recently-played = Jogados recentemente
favourites = Favoritos
favourite = Favorito: { $game }
in-progress = Em andamento
also-called = Também chamado de { LIST($names, type: "disjunction") }.

home-description = Jogue Rushdike, Queenie, Yukon, Paciência Russa, Escorpião e seus parentes de graça no navegador. Mãos vencíveis, desafio diário, sem cadastro.
home-tagline = Qualquer carta aberta pode ser movida, e quem joga bem vence.
today = Hoje
play-named = Jogar { $game }
import-a-backup = Importar um backup
home-title = { -site }: Rushdike, Queenie, Yukon e mais, grátis e offline
all-games-heading = Todos os { $count } jogos

needs-javascript = Para jogar, é preciso JavaScript. Para ler as regras abaixo, não.
how-to-play-heading = Como jogar
odds-heading = As chances
history-heading = História
version-heading = Sobre esta versão
other-games-heading = Outros jogos para experimentar
page-title = Paciência { $game }: jogue grátis, online ou offline
page-title-of-a-solitaire = { $game }: jogue grátis, online ou offline
game-description = { $tagline } Jogue { $game } de graça no navegador, com mãos vencíveis, Desfazer ilimitado e desafio diário.
about-heading = Sobre { $game }
also-known-as = Este jogo também é conhecido como { LIST($names, type: "disjunction") }.
odds =
    { $undecided ->
        [0] De { $deals } mãos, nosso solucionador provou que { $share } quando se conhecem todas as cartas.
       *[other] De { $deals } mãos, nosso solucionador provou que { $share } quando se conhecem todas as cartas, e não chegou a uma conclusão em { $undecided }.
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% são vencíveis
odds-nearly-all = mais de 99,9% são vencíveis
odds-interval = A proporção real fica entre { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }% e { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) }%, com 95% de confiança.
house-odds =
    { $undecided ->
        [0] Com a regra da casa “{ house-rule }”, de { $deals } mãos, ele provou que { odds-share }.
       *[other] Com a regra da casa “{ house-rule }”, de { $deals } mãos, ele provou que { odds-share }, e não chegou a uma conclusão em { $undecided }.
    }
play-with-rule = Jogar com essa regra
odds-note = Talvez você precise desfazer jogadas para vencer, pois algumas cartas começam ocultas.
version-free = É grátis, sem cadastro e sem rastreamento. Você pode instalar como app, e funciona offline.
version-fair-deals = Dá para vencer as novas partidas olhando só as cartas à vista, a menos que escolha outro nível.
version-winnable-deals = As novas partidas são comprovadamente vencíveis, a menos que você escolha outro nível.
version-features = Há Desfazer ilimitado, um treinador, estatísticas com backup e um desafio diário que é igual para todos.
version-rules = As regras e os números das mãos são os do PySolFC, então o mesmo número dá as mesmas cartas nos dois.

not-found-heading = Essa carta está fora do baralho
not-found = Não há nenhuma página neste endereço. Suas partidas estão a salvo.
see-all-games = Ver todos os jogos
not-found-title = Página não encontrada: { -site }

licence-text = Texto da licença
credits-own = Nosso código e nossos textos estão sob a licença MIT. As regras e os números das mãos seguem o PySolFC, cujo código não usamos.
credits-pyodide = Executa as regras no seu navegador. Mozilla Public License 2.0.
credits-courts-heading = Figuras
credits-courts = Os reis, as damas e os valetes são de Adrian Kennard, dedicados ao domínio público (CC0) e recoloridos aqui. O pacote que os contém está sob a licença MIT.
credits-font = A fonte das cartas e dos títulos. Apache License 2.0.
credits-icons = Os ícones. Licença ISC.
credits-fluent = Monta as frases. Apache License 2.0.
credits-idb = Guarda seus resultados no banco de dados do navegador. Licença ISC.
credits-title = Créditos e licenças: { -site }
credits-description = Do que é feito o app { -site }, e a licença de cada parte.
credits-python = Seu { $source } são públicos. Ele contém o CPython e parte da sua biblioteca padrão, com direitos autorais da Python Software Foundation, sob a { $licence }, e é compilado com o { $emscripten } (MIT).
credits-source-link = código-fonte e sua licença
credits-psf-link = licença PSF

app-short-name = Yukon
app-description = Rushdike, Queenie, Yukon e seus parentes. Grátis, offline e com mãos que dá para vencer.
app-on-a-phone = Uma partida no celular
app-on-a-desktop = Uma partida no computador
progress = Progresso
progress-title = Seu progresso: { -site }
progress-note = Veja suas pontuações, seus erros mais comuns e suas conquistas.
game-rating = Pontuação de partidas
game-rating-invitation = Termine uma partida e você terá uma pontuação. As mãos ficam mais difíceis à medida que você melhora.
puzzle-rating = Pontuação de enigmas
puzzle-rating-invitation = Um enigma leva um minuto e treina você a pensar à frente.
days-heading = Dias jogados
mistakes-heading = Erros mais comuns
key-moves-heading = Jogadas-chave
next-lesson = Próxima lição
