rated-puzzles = Enigmas com pontuação
drills = Exercícios
learn = Aprender
answer = Resposta

your-rating = Sua pontuação
puzzles-from = Enigmas de
mixed-games = Os jogos mais conhecidos
rating-note = Eles são escolhidos para você resolver cerca de sete em cada dez.
drills-note = Tente de novo os seus próprios erros.
rush-note = Três minutos ou três falhas. Não vale pontos.
past-puzzles = Enigmas anteriores
puzzle-level = Dificuldade
puzzles-easier = Mais fáceis
puzzles-harder = Mais difíceis
share-this-puzzle = Enviar este enigma
statistics-and-backups = Partidas e backups
daily-puzzle-note = Todos recebem o mesmo enigma. O de segunda é o mais fácil, e o de sábado, o mais difícil.

puzzles-title = Enigmas de paciência com pontuação: { -site }
puzzles-description = Revele uma carta em poucas jogadas. Enigmas sem fim de Yukon, Paciência Russa, Escorpião e Rushdike, com pontuação e um enigma diário. Grátis e offline.
about-puzzles-heading = Sobre os enigmas
about-puzzles = Cada enigma é uma posição de uma partida real que pode ser vencida. Eles treinam a principal habilidade destes jogos: enxergar algumas jogadas à frente.
puzzle-rules-heading = Em um enigma
puzzle-rule-goal = Revele uma carta, esvazie uma coluna ou leve uma carta à fundação no número de jogadas indicado. Não dá para fazer em menos, e qualquer caminho desse tamanho vale. Quando algumas jogadas tentam, faça a que salva a partida.
puzzle-rule-moves = Quando as jogadas são contadas, você não pode comprar, e nenhuma carta pode ser revelada antes da última. Nenhuma carta vai sozinha para a fundação.
puzzle-rule-rated = Só a primeira tentativa vale pontos. Uma jogada errada, uma dica ou a resposta contam como erro. Pular um enigma não custa nada.
about-rating = A pontuação de um enigma vem do seu tamanho e da frequência com que jogadores simulados erram nele. A escala vem desses jogadores, e não de pessoas. A sua pontuação começa em 1000 e muda depressa no início. Os enigmas nunca afetam as estatísticas das suas partidas.
about-drills = Quando uma partida termina, o treinador a examina. Cada erro que ele encontra volta no dia seguinte e, depois, em intervalos maiores, conforme você o resolve. Os últimos { $count } ficam guardados.

course-title = Aprenda Yukon e Paciência Russa: { -site }
course-description = Um curso rápido de Yukon, Paciência Russa, Escorpião e seus parentes. Cada lição traz uma ideia, com posições de mãos reais para resolver.
course-heading = Um curso rápido
course-introduction = São { $count } lições, cada uma com uma ideia e posições de mãos reais para resolver.
try-positions = Tentar { $count } posições
lesson-done = Feita
example-from = De uma mão de { $game }:
try-example = Tentar
