rated-puzzles = レーティングパズル
drills = ドリル
learn = 学ぶ
answer = 答え

your-rating = あなたのレーティング
puzzles-from = 出題するゲーム
mixed-games = 定番のゲーム
rating-note = 10問中7問ほど解ける難しさで出題されます。
drills-note = 自分のミスにもう一度挑戦します。
rush-note = 3分間、または3回の失敗まで。レーティングには反映されません。
past-puzzles = これまでのパズル
puzzle-level = 難しさ
puzzles-easier = 易しめ
puzzles-harder = 難しめ
share-this-puzzle = このパズルを送る
statistics-and-backups = 成績とバックアップ
daily-puzzle-note = 全員が同じパズルです。月曜日がいちばん易しく、土曜日がいちばん難しくなります。

puzzles-title = レーティング付きソリティアパズル｜{ -site }
puzzles-description = 数手でカードを表にしましょう。ユーコン、ロシアンソリティア、スコーピオン、ラッシュダイクのパズルが解き放題。レーティングとデイリーパズルもあります。無料で、オフラインでも遊べます。
about-puzzles-heading = パズルについて
about-puzzles = どのパズルも、クリアできる実際のゲームの局面です。数手先を読むという、いちばん大切な力を鍛えます。
puzzle-rules-heading = パズルのルール
puzzle-rule-goal = 指定の手数で、カードを表にする、列を空ける、またはカードを組札に上げます。それより少ない手数では解けず、同じ手数ならどの手順でも正解です。候補がいくつかある問題では、勝ちを残す手を選びます。
puzzle-rule-moves = 手数を数える問題では、山札を引けず、最後の手より前にカードを表にできません。カードが自動で上がることはありません。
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
