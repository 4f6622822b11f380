review-stopped = 分析已停止。
verdict-heading =
    { $verdict ->
        [working] 正在复盘…
        [luck] 运气不好
        [mistake] 一次失误
        [not-lost] 还没输
        [won] 你赢了
        [played-out] 求解器走完了
       *[unsure] 不确定
    }
mistakes-to-learn-from = 有 { $count } 次失误值得学习
verdict-pending = 是运气，还是失误？
verdict-never-winnable = 就算知道每一张牌，也没有人能赢这个牌局。
verdict-not-lost = 这一局停下的时候还能赢。
verdict-unproven = 搜索没能证明是哪一步决定了胜负。
verdict-losing-move = 这一局输在第 { $number } 步：{ move-subject }。
verdict-luck = 就你当时能看到的牌来说，没有明显更好的走法。
verdict-advised = 这一步是教练给的，所以不怪你。
verdict-unsure = 搜索无法判断你当时是否有可能看出来。
solver-found-no-win = 这一局用了 { $moves } 步。求解器连一种赢法都没找到。
solver-takes = 这一局用了 { $moves } 步。能看到所有牌的求解器要用 { $count } 步。
reason-space =
    { $seen ->
        [hidden] { $card } 当时还没露面，它可能需要那个空列。
       *[shown] { $card } 需要那个空列。
    }
reason-uncovers = 移过去会露出 { $card }。
reason-turns-up = 移过去会翻开第 { $column } 列的一张暗牌。
reason-cell =
    { $seen ->
        [hidden] { $card } 当时还没露面，它可能需要那个空当。
       *[shown] { $card } 需要那个空当。
    }
reason-parent =
    { $seen ->
        [hidden] 这一步压住了 { $onto }。{ $card } 当时还没露面，可能需要这张牌。
       *[shown] 这一步压住了 { $onto }，而 { $card } 需要它。
    }
reason-twins-parent = 它压住了另一张 { $card } 需要的 { $onto }。
reason-other-twin = 指的是另一张 { $card }，不是移动的那张。
reason-cover =
    { $how ->
        [cell] 这一步压住了 { $card }，而它必须先放进空当。
       *[home] 这一步压住了 { $card }，而它必须先收走。
    }
reason-home =
    { $seen ->
        [hidden] { $card } 收得太早了：{ LIST($cards) } 当时还没露面，可能需要它。
       *[shown] { $card } 收得太早了：{ LIST($cards) } 需要它。
    }
reason-handle = { $card } 收得太早了：还要靠它把别的牌带走。
reason-draw = 发牌太早了。{ $first }
reason-order = 顺序错了。{ $first }
reason-no-answer = 有别的走法明显更稳妥，但按实际的牌，走那些之后也没有找到赢法。
reason-blocked = 它堵死了后面要走的一步：{ move-subject }。
reason-instead =
    { $how ->
        [home] 应该改为收走 { $card }。
        [run] 应该改为把 { $card } 连同整套顺子收走。
        [cell] 应该改为把 { $card } 放进空当。
        [onto] 应该改为把 { $card } 移到 { $onto } 上。
       *[other] 应该改为把 { $card } 移到空列。
    }
had-to-go =
    { $how ->
        [home] 必须先收走 { $card }。
        [run] 必须先把 { $card } 连同整套顺子收走。
        [cell] 必须先把 { $card } 放进空当。
        [onto] 必须先把 { $card } 移到 { $onto } 上。
       *[other] 必须先把 { $card } 移到空列。
    }
reason-safer =
    { $how ->
        [draw] 先发牌会更稳妥。
        [redeal] 先把废牌堆翻回牌库会更稳妥。
        [home] 先收走 { $card } 会更稳妥。
        [run] 先把 { $card } 连同整套顺子收走会更稳妥。
        [cell] 先把 { $card } 放进空当会更稳妥。
        [onto] 先把 { $card } 移到 { $onto } 上会更稳妥。
       *[other] 先把 { $card } 移到空列会更稳妥。
    }
mistake-kind =
    { $kind ->
        [king] 选错了 K
        [space] 占掉了空位
        [covered] 压住了牌
        [home] 收牌太早
        [draw] 发牌太早
       *[order] 顺序错了
    }
accuracy = 准确度
accuracy-scale = 满分 100
accuracy-of = 准确度 { $accuracy }
accuracy-pending = 正在计算…
mistake-count =
    { $count ->
        [0] 没有失误
       *[other] { $count } 次失误
    }
key-move-count = 关键步：{ $found }/{ $count }
key-moves-found = { $count } 个关键步中，你找到了 { $found } 个。
accuracy-trend-title = 准确度（{ $count } 局平均）
accuracy-trend-spoken = 准确度从 { $first } 变为 { $last }。
listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] 有风险
        [unlucky] 运气差
        [advised] 有辅助
        [lost] 输在这里
        [hopeless] 为时已晚
        [key] 关键步
       *[fine] 没问题
    }
step-won = 这一局赢了。
step-stopped = 这一局停在了这里。
step-move = 第 { $number } 步：{ move-subject }。
step-key = 关键一步！它避开了一个陷阱：{ move-subject }。
had-you-played-it = 如果走了那一步：
step-risky = 这一步有点冒险：它保住的胜机是最佳走法的 { $kept }%。
step-advised = 这一步是教练给的，所以不算你的错。
step-hopeless = 这时已经没有赢的机会了。
find-better = 你能找到更好的一步吗？
not-a-mistake = 那一步不是失误。
tried =
    { $outcome ->
        [found] 找对了！
        [same] 这就是你当时走的那一步。换一步试试。
        [idle] 这只是把同样的牌移到另一个空位。换一步试试。
        [postpones] 这一步没有坏处，但后面还是要面对同样的选择。换一步试试。
        [unlucky] 从看得见的牌来看同样好，但这里能赢的是另一步。换一步试试。
       *[missed] 这一步不如最佳走法。换一步试试。
    }
why-not =
    { $verdict ->
        [mistake] 那会是一次失误。
        [risky] 比最佳走法稍微冒险一些。
        [fine] 从看得见的牌来看，没有明显更好的走法。
       *[unsure] 搜索无法判断这一步的好坏。
    }
why-not-figures = 在 { $worlds } 种有解排列中，它能保住 { $kept } 种，你的那一步能保住 { $played } 种。
why-not-hindsight =
    { $outcome ->
        [winnable] 按实际的牌，它能保住胜局。
       *[unwinnable] 按实际的牌，它会输。
    }
already-lost = 按实际的牌，这时已经输定了。
better-move =
    { $how ->
        [draw] 更好的走法是发牌。
        [redeal] 更好的走法是把废牌堆翻回牌库。
        [home] 更好的走法是收走 { $card }。
        [run] 更好的走法是把 { $card } 连同整套顺子收走。
        [cell] 更好的走法是把 { $card } 放进空当。
        [a-space] 更好的走法是把 { $card } 移到一个空列。
        [the-space] 更好的走法是把 { $card } 移到空列。
       *[onto] 更好的走法是把 { $card } 移到 { $onto } 上。
    }
better-by =
    { $worlds ->
        [1] 它能保住胜机，你的那一步不能。
       *[other] 在未知牌的 { $worlds } 种有解排列中，它能赢 { $best } 种，你的那一步能赢 { $played } 种。
    }
better-ends =
    { $outcome ->
        [winnable] 这样走能赢。
       *[lost] 这样走更稳妥，不过按实际的牌，之后也没有找到赢法。
    }
win-began = 如果知道所有的牌，赢法是从另一步开始的：{ move-subject }。
nothing-gave-it-away = 桌面上没有任何迹象能看出这一点。
winning-line = 赢法
better-line = 更好的走法
line-step = { $line }（{ $number }/{ $count }）：
between-columns = 指的是从第 { $source } 列移到第 { $target } 列的那一步。
own-line-goes-on = 你的对局：{ move-subject }。
own-line-stopped = 你的对局此时已经停下了。
difference-turns-up =
    { $proof ->
        [proven] 这里翻开了 { $card }。走了你那一步之后，它就再也翻不开了。
       *[seen] 这里翻开了 { $card }。在你的对局里，它一直没有翻开。
    }
difference-goes-home =
    { $proof ->
        [proven] 这里收走了 { $card }。走了你那一步之后，就再也收不走了。
       *[seen] 这里收走了 { $card }。在你的对局里，它一直没被收走。
    }
