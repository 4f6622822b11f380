win-time = 用时
win-moves = 步数
first-win = 首胜
new-best = 新纪录！
your-best = 最佳 { $value }
friends-figure = 好友 { $value }
par = 标准 { $moves } 步
reply = 回复
streak-days = 天
streak-games = 局
you-won = 你赢了！
daily-won = 每日挑战成功！
solver-won = 求解器赢了
clean-win = 无辅助获胜：你没有撤销，也没有用提示。
you-used = 你用了 { LIST($help) }。
medal =
    { $medal ->
        [gold] 金牌
        [silver] 银牌
        [bronze] 铜牌
       *[none] 无奖牌
    }
undo-forgiven = 这个牌局可能需要撤销，所以撤销不影响拿金牌。
win-was-shown =
    { $kind ->
        [daily] 求解器给你看过走法，所以这次获胜没有奖牌，也不计入最佳纪录。你的连胜仍会保持。
       *[other] 求解器给你看过走法，所以这次获胜不计入最佳纪录。
    }
win-was-watched = 你看过这个牌局的赢法，所以这次获胜不计入最佳纪录。
helped-before = 你在之前的一局里得到过这个牌局的帮助。
friends-medal =
    { $medal ->
        [gold] 好友获得了金牌 🥇。
        [silver] 好友获得了银牌 🥈，用过撤销或重玩。
        [bronze] 好友获得了铜牌 🥉，得到过教练的帮助。
       *[none] 求解器给好友看过走法。
    }
friend-practised = 好友是在练习中获胜的。
friend-used = 好友用了 { LIST($help) }。
undos = { $count } 次撤销
restarts = { $count } 次重玩
hints = { $count } 次提示
beat-friend = 你比好友少用了 { $count } 步！
friend-took-fewer = 好友比你少用了 { $count } 步。
tied-with-friend = 你和好友的步数打平了。
saved-the-game = 你救回了这一局！
win-by-solver = 由求解器代玩完的对局不算获胜。
win-in-practice = 练习不计入统计。
win-erased = 这条战绩已随你的统计一起清除。
win-again = 这一局之前已有结果，所以这次获胜不计入战绩。
