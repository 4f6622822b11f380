no-such-length = パズルの手数は{ $least }〜{ $most }手です。「{ $text }」は指定できません。
no-puzzle-found = 時間内にそのようなパズルは見つかりませんでした。
no-such-choice = この局面はパズルとして登録されていません。
no-daily-puzzle = デイリーパズルは{ $first }から{ $last }までです。
not-a-puzzle = この局面はパズルではありません。{ $count }手以内に目標に届く手順が見つかりません。
no-such-lesson = コースに「{ $text }」というレッスンはありません。
bad-puzzle-link = { $cause }代わりにこちらのパズルをどうぞ。

puzzle-task = { $count }手でカードを表にしましょう。
daily-puzzle-task = { DAY($day) }：{ puzzle-task }
lesson-task = { $step }/{ $steps }問目：{ puzzle-task }
drill-task = もっと良い手を探しましょう。
space-task = { $count }手で列を空けてください。
home-task = { $count }手で{ $card }を組札に上げてください。
choice-task = 候補は{ $count }手。勝ちを残す手を見つけてください。
demonstration-task = お手本：{ puzzle-task }
new-rules = ルール変更
goal-name =
    { $goal ->
        [turn] カードを表にする
        [space] 列を空ける
        [home] 組札に上げる
       *[choice] 勝ちを残す
    }
past-missed = 失敗
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }：同じマークで降順に重ねます。
        [down-in-other-colour] { GAME($variant) }：赤黒交互で降順に重ねます。
        [down-in-other-suit] { GAME($variant) }：違うマークで降順に重ねます。
        [down-in-any-suit] { GAME($variant) }：マークを問わず降順に重ねます。
        [both-ways-in-suit] { GAME($variant) }：同じマークで昇順か降順に重ねます。
        [both-ways-in-other-colour] { GAME($variant) }：赤黒交互で昇順か降順に重ねます。
       *[round-in-suit] { GAME($variant) }：同じマークで降順に重ね、Kは同じマークのAに重ねます。
    }{ $space ->
        [any] 空き列にはどのカードでも置けます。
       *[king] { "" }
    }
moves-made = 使った手数：{ $count }手中{ $made }手
unrated = 未判定

puzzles-have-no-draw = パズルは山札を引かずに解きます。
goal-out-of-reach = ここからは目標に届きません。最後の手を元に戻して、もう一度挑戦しましょう。
solve-it-first = この問題を解くと、続きをプレイできます。
puzzle-missed =
    { $count ->
        [0] 今のが最後の1手でしたが、「{ move-subject }」ではカードが表になりません。
       *[other] 「{ move-subject }」の後では、残り{ $count }手でカードを表にできません。
    }
puzzle-turned = これで{ $card }が表になります。
space-missed =
    { $count ->
        [0] 最後の手（{ move-subject }）では列が空きません。
       *[other] この手（{ move-subject }）の後では、残りの手数で列を空けられません。
    }
home-missed =
    { $count ->
        [0] 最後の手でしたが、{ $wanted }は組札に上がっていません。
       *[other] この手（{ move-subject }）の後では、残りの手数で{ $wanted }を上げられません。
    }
home-solved = { $card }が組札に上がりました。
turned-too-soon = カードが表になりました。最後の手より前にカードを表にしてはいけません。
move-was-spare = その手は不要でした。余分な手数はありません。
choice-kept = この手で勝ちが残ります：{ move-subject }。
choice-lost = この手では負けになります：{ move-subject }。
answer-loses = ただし、この手順ではゲームに負けます。勝ちを残す手順が別にあります。
show-the-winning-way = その手順を見る
share-other-puzzle = { GAME($variant) }のこのパズルを解けますか？
solved =
    { $exercise ->
        [drill] お見事！
       *[other] 正解！
    }
rating-moved =
    { $outcome ->
        [solved] レーティングが{ $change }上がり、{ $rating }になりました。
        [hint] ヒントを使ったため、レーティングが{ $change }下がり、{ $rating }になりました。
        [shown] 答えを見たため、レーティングが{ $change }下がり、{ $rating }になりました。
       *[missed] 間違えたため、レーティングが{ $change }下がり、{ $rating }になりました。
    }
rated-before = レーティングに反映されるのは、各パズルの最初の挑戦だけです。
days-in-a-row = これで{ $count }日連続です。
show-answer = 答えを見る
next-exercise =
    { $exercise ->
        [drill] 次のドリル
        [lesson] 次へ
       *[puzzle] 次のパズル
    }
play-on = 続きをプレイ
see-lesson = レッスン
finding-puzzle = あなたのレベルに合うパズルを探しています…
checking-move = その手を調べています…
share-puzzle =
    { $kind ->
        [daily] { DAY($day, year: "always") }のデイリーパズル：{ GAME($variant) }のこの局面、{ $count }手でカードを表にできますか？
       *[other] { GAME($variant) }のこの局面、{ $count }手でカードを表にできますか？
    }

drill-story =
    { $when ->
        [yesterday] 昨日は、{ drill-mistake }。
        [weekday] { WEEKDAY($day) }のプレイでは、{ drill-mistake }。
        [date] { DAY($day) }のプレイでは、{ drill-mistake }。
       *[once] 以前のプレイでは、{ drill-mistake }。
    }
drill-mistake =
    { $how ->
        [draw] 山札を引きました
        [redeal] 捨て札を山札に戻しました
        [home] { $card }を組札に上げました
        [run] { $card }を並びごと組札に上げました
        [cell] { $card }をセルに置きました
        [onto] { $card }を{ $onto }に重ねました
       *[other] { $card }を空き列に置きました
    }
drill-clue = { $card }を動かす手を探しましょう。
drill-gain =
    { $worlds ->
        [1] この手なら勝ち筋が残りますが、前回の手では残りませんでした。
       *[other] 見えないカードの配置のうちクリア可能な{ $worlds }通りで比べると、この手は{ $best }通り、前回の手は{ $played }通りでクリアできます。
    }
drill-returns =
    { $count ->
        [1] このドリルは明日また出題されます。
       *[other] このドリルは{ $count }日後にまた出題されます。
    }
drill-not-kept = このドリルはもう保存されていません。
drill-set-aside = ドリルを1件読み込めなかったため、別の場所に移しました。{ $cause }
drills-due = 再挑戦するミスが{ $count }件あります。
no-drill-due = 次のドリルは{ DAY($day) }に出題されます。
no-drills-yet = ドリルはまだありません。プレイ中のミスが、翌日ドリルとして出題されます。
drills-passed-over = 今日のドリルはこれで最後です。飛ばしたドリルはまだ残っています。

lesson-idea =
    { $lesson ->
        [buried] 表向きのカードは、どんなに深くにあっても、乗っているカードごと動かせます。裏向きのカードに乗っているカードを1枚ずつ見て、どこに重ねられるか考えましょう。
        [parent] カードを重ねられるのは列の末尾だけです。重ねたい相手である「親カード」がふさがれているときは、ふさいでいるカードを先に動かしましょう。
        [chain] 親カードをふさいでいるカードにも、その親カードが必要なことがあります。動かせるカードに行き着くまで連鎖をたどり、そこから順に動かしましょう。
        [across] すでに正しく重なっているカードも、別のカードに乗り換えられることがよくあります。そうすれば元の場所を、もっと必要としているカードに譲れます。
        [space] Kには親カードがないので、裏向きのカードに乗っているKには空き列が必要です。1、2手で空けられる列を探しましょう。
        [king] 空き列は、Kを1枚置くとなくなります。動かせば裏向きのカードにたどり着けるKに使いましょう。
        [covered] カードを重ねるたびに1枚がふさがりますが、その場所は別のカードにも必要かもしれません。重ねる前に、どちらを優先すべきか考えましょう。
        [order] ある手でカードが親カードと同じ列に運ばれ、別の手ができなくなることがあります。手が2つあるときは、まず頭の中でそれぞれ試しましょう。
        [home] 組札に上げたカードは、もう列での置き場所には使えません。上げる前に、そのカードを必要とするカードがないか探しましょう。
        [draw] 山札を引くと列の末尾がふさがり、今ある手が二度と使えなくなることもあります。引く前に、カードを表にする方法を探しましょう。
       *[knot] 動かしたいカードの上にその親カードが乗っていると、そこには重ねられません。これが「もつれ」です。親カードか、2枚の間にあるカードを別の列に動かしてほどきましょう。
    }
lessons-done = 全{ $all }レッスン中、{ $count }レッスンを終えました。
puzzles = パズル
lesson-name =
    { $lesson ->
        [buried] 埋もれたカードを動かす
        [parent] 親カードの上を空ける
        [chain] 連鎖をたどる
        [across] 乗り換える
        [space] 空き列を作る
        [king] Kを選ぶ
        [covered] ふさぐカードに注意する
        [order] 正しい順番で動かす
        [home] 組札に急いで上げない
        [draw] 山札を引く前に
       *[knot] もつれをほどく
    }
course-is-over = レッスンはこれで最後です。あなたのレベルに合うパズルをどうぞ。
now-you-try = やってみる
lesson-not-done = すべての局面を自分で解くと、このレッスンは完了です。
solve-it-yourself = 自分で解く
lesson-comes-next = このレッスンは終わりです。次は「{ lesson-name }」です。
puzzles-come-next = 最後のレッスンは終わりです。次はあなたのレベルのパズルです。
rush = ラッシュ
rush-rules = 3分間でできるだけ多く解いてください。3回失敗すると終了です。最初の手で計時が始まります。
untimed-rush-rules = 時間無制限でできるだけ多く解いてください。3回失敗すると終了です。
rush-without-clock = 時間無制限
rush-with-clock = 時間制限あり
rush-tally = 正解：{ $solved }。失敗：{ $missed }/{ $most }。
rush-time-up = 時間切れです。
rush-missed-out = 3回目の失敗です。
rush-score = 正解数は{ $count }問です。
rush-best = 最高記録は{ $count }問です。
rush-misses = 失敗に再挑戦
rush-has-no-help = ラッシュではヒントも答えも使えません。
rush-has-moved-on = ラッシュのこのパズルは終了しました。
share-rush =
    { $form ->
        [rush] 3分間のパズルラッシュで{ $count }問解きました。超えられますか？
       *[untimed-rush] 時間無制限のパズルラッシュで{ $count }問解きました。超えられますか？
    }

todays-puzzle-note = 1枚めくろう
daily-puzzle = デイリーパズル
play-todays-puzzle = 今日（{ DAY($day) }）のパズルを解く
daily-puzzle-state =
    { $state ->
        [started] 途中
       *[won] 正解
    }
rating-trend-title = パズル{ $count }問のレーティング推移
rating-trend-spoken = レーティングは{ $first }から{ $last }になりました。
new-attempts = パズルの挑戦記録{ $count }件
new-drills = ドリル{ $count }件
