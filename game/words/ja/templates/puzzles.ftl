rated-puzzles = レーティングパズル
drills = ドリル
learn = 学ぶ
answer = 答え

your-rating = あなたのレーティング
puzzles-from = 出題するゲーム
mixed-games = 定番の4ゲーム
rating-note = 10問中7問ほど解ける難しさで出題されます。
drills-note = 自分のミスにもう一度挑戦します。
share-this-puzzle = このパズルを送る
statistics-and-backups = 成績とバックアップ
daily-puzzle-note = 全員が同じパズルです。月曜日がいちばん易しく、土曜日がいちばん難しくなります。

puzzles-title = レーティング付きソリティアパズル｜{ -site }
puzzles-description = 数手でカードを表にしましょう。ユーコン、ロシアンソリティア、スコーピオン、ラッシュダイクのパズルが解き放題。レーティングとデイリーパズルもあります。無料で、オフラインでも遊べます。
about-puzzles-heading = パズルについて
about-puzzles = どのパズルも、クリア可能な実際のゲームの一局面で、見えているカードだけで答えが決まります。次の裏向きのカードへの道筋を見つけることが、これらのゲームでいちばん大切な技術です。
puzzle-rules-heading = パズルのルール
puzzle-rule-goal = 指定の手数で、裏向きのカードをどれか1枚表にします。それより少ない手数では解けません。その手数なら、どの手順でも正解です。
puzzle-rule-moves = 山札は引けません。カードが自動で組札に上がることもありません。
puzzle-rule-rated = レーティングに反映されるのは最初の挑戦だけです。手を間違えたり、ヒントや答えを見たりすると不正解になります。パズルを飛ばしても影響はありません。
about-rating = パズルのレーティングは、手数と、シミュレーション上のプレイヤーが間違える頻度から決まります。基準はそのプレイヤーであり、人間の成績ではありません。あなたのレーティングは1000から始まり、最初のうちは大きく動きます。パズルがゲームの統計に影響することはありません。
about-drills = プレイが終わると、コーチが内容を調べます。見つかったミスは翌日に出題され、正解するにつれて出題の間隔が長くなります。直近の{ $count }件が保存されます。

course-title = ユーコンとロシアンソリティア入門｜{ -site }
course-description = ユーコン、ロシアンソリティア、スコーピオンとその仲間を学ぶミニコースです。1つのレッスンで1つの考え方を取り上げ、実際のディールの局面を解きます。
course-heading = ミニコース
course-introduction = 全{ $count }レッスンです。考え方を1つずつ学び、実際のディールの局面を解きます。
try-positions = { $count }問に挑戦
lesson-done = 完了
example-from = { $game }のディールから：
try-example = 解いてみる
