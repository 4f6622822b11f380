win-time = 用时
win-moves = 步数
first-win = 首胜
new-best = 新纪录！
your-best = 最佳 { $value }
friends-figure = 好友 { $value }
par = 标准 { $moves } 步
reply = 回复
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
panel-won = { $count } 名模拟玩家中有 { $wins } 名赢了这局。
game-rating-moved =
    { $outcome ->
        [won] 你的等级分上升 { $change } 分，现为 { $rating }。
        [mistake] 因为一步致败的失误，你的等级分下降 { $change } 分，现为 { $rating }。
        [helped] 因为用了教练的帮助，你的等级分下降 { $change } 分，现为 { $rating }。
       *[gave-up] 这局本来还能赢，所以放弃后你的等级分下降 { $change } 分，现为 { $rating }。
    }
game-rating-stays = 你的等级分仍为 { $rating }。
rating-is-new = 起初变动会比较大。
not-rated =
    { $outcome ->
        [luck] 这局不计分，因为有一步是运气不好才输的。
        [left] 这局不计分，因为你很早就离开了。
        [again] 每个牌局只有第一次尝试计分。
       *[unsure] 这局不计分，因为复盘无法判断。
    }
