no-such-length = 残局的步数是 { $least } 到 { $most } 步，不能是“{ $text }”。
no-puzzle-found = 在限定时间内没有找到这样的残局。
no-such-choice = 这个局面不是我们的残局。
no-daily-puzzle = 每日残局的日期范围是 { $first } 至 { $last }。
not-a-puzzle = 这个局面不是残局：在 { $count } 步内找不到达成目标的走法。
no-such-lesson = 教程里没有“{ $text }”这一课。
bad-puzzle-link = { $cause }换这道残局试试吧。
puzzle-task = 用 { $count } 步翻开一张牌。
daily-puzzle-task = { DAY($day) }：{ puzzle-task }
lesson-task = 第 { $step }/{ $steps } 题：{ puzzle-task }
drill-task = 找出更好的一步。
space-task = 用 { $count } 步清空一列。
home-task = 用 { $count } 步收走 { $card }。
choice-task = 有 { $count } 步很诱人，找出能保住胜机的那一步。
demonstration-task = 示范：{ puzzle-task }
new-rules = 规则变了
goal-name =
    { $goal ->
        [turn] 翻开一张牌
        [space] 清空一列
        [home] 收走一张牌
       *[choice] 保住胜机
    }
past-missed = 做错了
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }：同花色，从大到小接牌。
        [down-in-other-colour] { GAME($variant) }：红黑交替，从大到小接牌。
        [down-in-other-suit] { GAME($variant) }：花色不同即可，从大到小接牌。
        [down-in-any-suit] { GAME($variant) }：不限花色，从大到小接牌。
        [both-ways-in-suit] { GAME($variant) }：同花色，升序或降序接牌。
        [both-ways-in-other-colour] { GAME($variant) }：红黑交替，升序或降序接牌。
       *[round-in-suit] { GAME($variant) }：同花色，从大到小接牌，K 可接在同花色的 A 上。
    }{ $space ->
        [any] 任何牌都能放入空列。
       *[king] { "" }
    }
moves-made = 已走步数：{ $made }/{ $count }
unrated = 未定级
puzzles-have-no-draw = 解残局时不能发牌。
goal-out-of-reach = 从这里起已无法达成目标。撤销上一步，再试一次。
solve-it-first = 解开之后，才能接着玩这一局。
puzzle-missed =
    { $count ->
        [0] 这已是最后一步，而{ move-subject }翻不开任何牌。
       *[other] { move-subject }之后，剩下的 { $count } 步就翻不开牌了。
    }
puzzle-turned = 这样就翻开了 { $card }。
space-missed =
    { $count ->
        [0] 这是最后一步（{ move-subject }），但没有清空任何一列。
       *[other] 走了这一步（{ move-subject }），剩下的步数就无法清空一列了。
    }
home-missed =
    { $count ->
        [0] 这是最后一步，但 { $wanted } 还没收走。
       *[other] 走了这一步（{ move-subject }），剩下的步数就收不走 { $wanted } 了。
    }
home-solved = { $card } 已收走。
turned-too-soon = 这一步翻开了一张牌，而最后一步之前不能翻牌。
move-was-spare = 这一步是多余的，而步数一步也不能浪费。
choice-kept = 这一步保住了胜机：{ move-subject }。
choice-lost = 这一步会输掉这局：{ move-subject }。
answer-loses = 但这样走会输掉这局，另一种走法能保住胜机。
show-the-winning-way = 看那种走法
share-other-puzzle = 你能解出这道{ GAME($variant) }残局吗？
solved =
    { $exercise ->
        [drill] 找对了！
       *[other] 解开了！
    }
rating-moved =
    { $outcome ->
        [solved] 你的等级分上升 { $change } 分，现为 { $rating }。
        [hint] 因为用了提示，你的等级分下降 { $change } 分，现为 { $rating }。
        [shown] 因为看了答案，你的等级分下降 { $change } 分，现为 { $rating }。
       *[missed] 因为走错了，你的等级分下降 { $change } 分，现为 { $rating }。
    }
rated-before = 每道残局只有第一次尝试计分。
days-in-a-row = 已经连续 { $count } 天了。
show-answer = 显示答案
next-exercise =
    { $exercise ->
        [drill] 下一道错题
        [lesson] 下一题
       *[puzzle] 下一道残局
    }
play-on = 接着玩
see-lesson = 看教程
finding-puzzle = 正在寻找适合你水平的残局…
checking-move = 正在检查这一步…
share-puzzle =
    { $kind ->
        [daily] { DAY($day, year: "always") }的每日残局：这局{ GAME($variant) }，你能用 { $count } 步翻开一张牌吗？
       *[other] 这局{ GAME($variant) }，你能用 { $count } 步翻开一张牌吗？
    }
drill-story =
    { $when ->
        [yesterday] 昨天，{ drill-mistake }。
        [weekday] { WEEKDAY($day) }那天，{ drill-mistake }。
        [date] { DAY($day) }，{ drill-mistake }。
       *[once] 在以前的一局里，{ drill-mistake }。
    }
drill-mistake =
    { $how ->
        [draw] 你从牌库发了牌
        [redeal] 你把废牌堆翻回了牌库
        [home] 你收走了 { $card }
        [run] 你把 { $card } 连同整套顺子收走了
        [cell] 你把 { $card } 放进了空当
        [onto] 你把 { $card } 移到了 { $onto } 上
       *[other] 你把 { $card } 放进了空列
    }
drill-clue = 看看 { $card } 可以怎么走。
drill-gain =
    { $worlds ->
        [1] 这一步能保住胜机，你原来那一步不能。
       *[other] 在未知牌的 { $worlds } 种有解排列中，这一步能赢 { $best } 种，你原来那一步能赢 { $played } 种。
    }
drill-returns =
    { $count ->
        [1] 这道错题明天会再出现。
       *[other] 这道错题 { $count } 天后会再出现。
    }
drill-not-kept = 这道错题已不再保留。
drill-set-aside = 有一道错题无法读取，已被搁置。{ $cause }
drills-due = 你有 { $count } 道错题该重练了。
no-drill-due = { DAY($day) }之前没有要练的错题。
no-drills-yet = 你还没有错题。对局中的每个失误，第二天都会变成一道错题。
drills-passed-over = 刚才是今天的最后一道错题。跳过的那些还等着你练。
lesson-idea =
    { $lesson ->
        [buried] 任何明牌不管压得多深都能移动，压着它的牌会一起带走。逐张看看压着暗牌的那些牌，想想它们能接到哪里。
        [parent] 牌只能接在列尾。如果它要接的那张牌，也就是它的上级牌，被压住了，就先把压在上面的牌移走。
        [chain] 压住上级牌的那张牌，可能也需要自己的上级牌。顺着这条链找下去，直到有一张牌能动，再从那一头走起。
        [across] 已经接好的牌，常常还能横移到另一张牌上。这样就能把原来的位置让给更需要它的牌。
        [space] K 没有上级牌，所以压着暗牌的 K 需要一个空列。找找哪一列走一两步就能清空。
        [king] 一个空列只能放一张 K，放了就没了。把它留给移走后有助于翻开暗牌的那张 K。
        [covered] 每走一步都会压住一张牌，而别的牌可能也需要那个位置。接牌之前，先想想哪张更需要它。
        [order] 某一步可能把一张牌带到它的上级牌所在的列，从而堵死另一步。有两步可走时，先在心里各走一遍。
        [home] 牌一旦收走，就不能再当落点。收牌之前，先看看有没有牌需要它。
        [draw] 发牌会压住各列的列尾，原本能走的一步可能再也走不了。发牌之前，先找找有没有办法翻开一张牌。
       *[knot] 一张牌被自己的上级牌压着，就没法接上去，这叫死结。把上级牌或两者之间的某张牌移到另一列，就能解开。
    }
lessons-done = 共 { $all } 课，你已完成 { $count } 课。
puzzles = 残局
lesson-name =
    { $lesson ->
        [buried] 移动被压住的牌
        [parent] 露出上级牌
        [chain] 顺藤摸瓜
        [across] 横移让位
        [space] 腾出空列
        [king] 选对 K
        [covered] 留意压住了什么
        [order] 走对顺序
        [home] 别急着收牌
        [draw] 发牌之前
       *[knot] 解开死结
    }
course-is-over = 刚才是最后一课。来试试这道适合你水平的残局。
now-you-try = 你来试试
lesson-not-done = 自己解出每个局面后，这一课才算完成。
solve-it-yourself = 自己来解
lesson-comes-next = 这一课结束了。下一课是“{ lesson-name }”。
puzzles-come-next = 最后一课结束了。接下来是适合你水平的残局。
rush = 冲刺
rush-rules = 三分钟内尽量多解。错三次就结束。走第一步时开始计时。
untimed-rush-rules = 不计时，尽量多解。错三次就结束。
rush-without-clock = 不计时
rush-with-clock = 计时
rush-tally = 解出：{ $solved }。做错：{ $missed }/{ $most }。
rush-time-up = 时间到。
rush-missed-out = 这是你第三次做错。
rush-score = 解出 { $count } 题。
rush-best = 你的最好成绩是 { $count } 题。
rush-misses = 重做错题
rush-has-no-help = 冲刺中没有提示，也没有答案。
rush-has-moved-on = 冲刺中的这道残局已经结束。
share-rush =
    { $form ->
        [rush] 我在三分钟残局冲刺中解出了 { $count } 题。你能超过吗？
       *[untimed-rush] 我在不计时的残局冲刺中解出了 { $count } 题。你能超过吗？
    }
todays-puzzle-note = 翻开一张牌
daily-puzzle = 每日残局
play-todays-puzzle = 解今天的残局（{ DAY($day) }）
daily-puzzle-state =
    { $state ->
        [started] 已开始
       *[won] 已解开
    }
rating-trend-title = { $count } 道残局的等级分走势
rating-trend-spoken = 你的等级分从 { $first } 变为 { $last }。
new-attempts = { $count } 次残局尝试
new-drills = { $count } 道错题
