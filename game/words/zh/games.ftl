-site = 育空纸牌接龙
level-name =
    { $level ->
        [matched] 匹配
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [winnable] 有解
       *[any] 随机
    }
go-back = 返回
link-to-no-game = 这个链接不指向这里的任何一种玩法。
no-such-name = 没有叫这个名字的玩法。
dealing = 正在寻找所选难度的牌局…
game-of-the-day = 今日玩法
your-progress = 你的进步
rating-now = 等级分 { $rating }
rating-lately =
    { $way ->
        [up] 近期上升 { $change }
        [down] 近期下降 { $change }
       *[level] 近期持平
    }
drills-waiting = 错题：{ $count }
daily-state =
    { $state ->
        [started] 已开始
       *[won] 已获胜
    }
badge-spoken = { $month }的徽章
daily-heading = { GAME($variant) }每日挑战
play-today = 玩今天的牌局（{ DAY($day) }）
won-today = 今天已获胜，再看看这个牌局
daily-rating =
    { $level ->
        [winnable] 可能要靠运气或撤销 · 标准 { $par } 步
       *[other] { level-name } · 标准 { $par } 步
    }
streak-of-days = 连胜 { $count } 天
streak-rule = 每天完成任一每日挑战或每日残局，就能保持连胜。
open-streak = 连胜 { $count } 天，还能续上
streak-is-open = 你的连胜还能续上：今天完成{ DAY($day) }的每日挑战就能保住。
yesterdays-daily = 这是昨天的每日挑战。今天完成它，仍会计入连胜。
daily-stakes = 无辅助获胜得金牌。撤销可能让你失去金牌，用了提示则一定会失去。
todays-instead = 玩今天的
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }。{ medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }，已获胜
        [late] { DAY($day, year: "always") }，补玩获胜
        [started] { DAY($day, year: "always") }，已开始
       *[none] { DAY($day, year: "always") }
    }
level-promise =
    { $level ->
        [easy] 只要走得合理，几乎都能赢。
        [medium] 提示只看你能看到的牌，照着走不用撤销就能赢。
        [hard] 照着提示走也能赢，但大意就会输。
        [winnable] 能赢，但可能需要撤销。
       *[any] 随意洗牌，可能无解。
    }
fair-promise =
    { $level ->
        [matched] 每一局都按你的等级分挑选。
        [easy] 只要走得合理，几乎都能赢。
        [medium] 需要稍加留心，很少因为运气而输。
       *[hard] 大意就常会输，但很少是因为运气。
    }
level-dealt = { level-name }。{ $promise }
level-ran-out = 你所选难度的新牌局还没准备好，这是最接近的一局。
title =
    { $group ->
        [easy] 简单牌局
        [medium] 中等牌局
        [hard] 困难牌局
        [winnable] 有解牌局
        [any] 随机牌局
       *[chosen] 指定牌局
    }
title-glimpse = 来自好友
title-rescue = 救局
title-practice = 练习
title-challenge = 好友挑战
title-rated-today = 每日 · { level-name }
title-rated-daily = 每日 { DAY($day) } · { level-name }
title-unproven-daily = 每日 { DAY($day) }（未验证）
caution-daily-practice = 这是每日挑战的练习，获胜不计入战绩。
caution-practice = 这是练习，获胜不计入战绩。
caution-finished = 这一局已有结果，再次获胜不计入战绩。
caution-solver = 求解器在这一局里走过牌。除非撤销那几步，否则获胜不计入战绩。
caution-given-up = 你已放弃这一局。再走一步，就不再记为输。
caution-helped-before = 你以前在这个牌局得到过帮助，所以获胜不算无辅助获胜。
caution-luck =
    { $level ->
        [winnable] 这个每日挑战能赢，但可能要靠运气或撤销。本局撤销不影响拿金牌。
       *[any] 这个每日挑战可能无解：还没有找到赢法。
    }
caution-luck-and-late = { $luck }{ caution-late }
caution-late = 这是往日的每日挑战。获胜会计入战绩，但不计入连胜。
game-name =
    { $kind ->
        [daily] { DAY($day) }挑战
        [practice] 练习 #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }每日挑战（{ DAY($day) }）
        [practice] { GAME($variant) } #{ $deal }（练习）
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] 返回{ DAY($day) }的每日挑战
        [practice] 返回练习 #{ $deal }
       *[deal] 返回 #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] 你{ DAY($day) }的每日挑战已暂停。
        [practice] 你的练习 #{ $deal } 已暂停。
       *[deal] 你的对局 #{ $deal } 已暂停。
    }
gave-up =
    { $kind ->
        [daily] 你放弃了{ DAY($day) }的每日挑战。
        [practice] 你放弃了练习 #{ $deal }。
       *[deal] 你放弃了 #{ $deal }。
    }
given-up-elsewhere =
    { $kind ->
        [daily] { DAY($day) }的每日挑战已在另一个标签页或另一台设备上放弃。
        [practice] 你的练习 #{ $deal } 已在另一个标签页或另一台设备上放弃。
       *[deal] #{ $deal } 已在另一个标签页或另一台设备上放弃。
    }
game-opened = { game-full-name }。
back-at-start = 已回到开局。
go-back-to-move = 回到第 { $number } 步
unfinished =
    { $state ->
        [earlier] 先前的尝试 · { moves }
        [lost] 已放弃 · { moves }
       *[playing] 已暂停 · { moves }
    }
