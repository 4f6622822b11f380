game-set-aside = Uma partida salva estava danificada e foi posta de lado. { $cause } Suas estatísticas e as outras partidas estão a salvo.
settings-set-aside = Seus ajustes estavam danificados e foram postos de lado. { $cause } Suas partidas e estatísticas estão a salvo.
dealt-set-aside = A lista das mãos que você já recebeu não pôde ser lida e foi posta de lado. { $cause }
results-set-aside =
    { $count ->
        [1] Um resultado estava danificado e foi posto de lado. { $cause } O resto das suas estatísticas está a salvo.
       *[other] { $count } resultados estavam danificados e foram postos de lado. O resto das suas estatísticas está a salvo.
    }
early-moves-damaged = Suas últimas jogadas estavam danificadas e se perderam. { $cause }
early-moves-refused = Não foi possível fazer suas últimas jogadas. { $cause }
newer-records = Alguns dos seus registros foram salvos por uma versão mais nova. Eles ficam como estão.

saved-by-newer = O conteúdo foi salvo por uma versão mais nova do app { -site }.
of-unknown-game = O conteúdo é de “{ $text }”, um jogo que esta versão não tem.
not-a-backup = Não é um backup do app { -site }.
backup-too-large = Tem mais de { $megabytes } MB, o limite para um backup.
not-json = Não é JSON (linha { $line }, coluna { $column }).
nested-too-deep = Tem mais de { $count } níveis de aninhamento.
holds-too-much = Contém mais de { $records } registros ou { $values } valores.
holds-too-many-moves = Contém mais de { $count } jogadas.
holds-too-many-lines = Contém mais de { $count } tentativas anteriores.
holds-illegal-move = A jogada { $number } é inválida. { $cause }
field-missing = Falta o campo “{ $field }”.
field-wrong = O campo “{ $field }” não pode ser “{ $text }”.
field-not-a-list = O campo “{ $field }” não é uma lista.
list-too-long = O campo “{ $field }” tem mais de { $count } itens.
entry-damaged = O item { $number } de “{ $field }” está danificado. { $cause }
games-too-long = As partidas inacabadas têm mais de { $count } jogadas.
game-damaged = A partida da mão { $deal } está danificada. { $cause }
no-such-deal = Não existe a mão { $deal }.
is-empty = Não há conteúdo.
cut-short = O conteúdo está incompleto.
number-too-long = Contém um número longo demais.
not-a-record = Não é um registro de campos com nome.
past-last-move = A posição fica além da última jogada.
daily-mixed-up = O conteúdo confunde o desafio diário com a partida comum.
setup-not-single-moves = A preparação não é uma lista de jogadas avulsas.
of-another-game = Pertence a outro jogo.
in-wrong-place = O registro está guardado no lugar de outro.
settings-not-a-list = Os ajustes não são uma lista de nomes e valores.
