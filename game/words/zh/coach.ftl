clue-turn = 第 { $column } 列走 { $count } 步就能翻开一张牌。
clue-space = 第 { $column } 列可以用 { $count } 步清空。
hint-empties-a-column =
    { $count ->
        [0] 这会清空第 { $column } 列。
       *[other] 再走 { $count } 步，第 { $column } 列就空了。
    }
clue-longer-saves = { $soonest }提示要走 { $count } 步，因为抄近路会堵死这一步：{ move-subject }。
clue-longer-tidies =
    { $gain ->
        [home] { $soonest }提示要走 { $count } 步，因为它会顺路收走一张牌。
        [space] { $soonest }提示要走 { $count } 步，因为它会顺路腾出一个空列。
        [order] { $soonest }提示要走 { $count } 步，因为它会顺路把更多的牌排好顺序。
       *[other] { $soonest }提示要走 { $count } 步，因为它会顺路走其他有用的步。
    }
clue-home =
    { $how ->
        [run] 走 { $count } 步就能把 { $card } 连同整套花色收走。
       *[home] 走 { $count } 步就能收走 { $card }。
    }
clue-draw = 下次发牌前，还有 { $count } 步要走。
clue-win = 现在所有牌都已知，从 { $card } 走起就能赢。
show-the-move = 显示走法
no-hint = 没有找到有用的走法。
no-hint-when-lost = 教练已查明，这一局走到这里已经赢不了了。
dead-end = 无路可走。不管怎么走，都翻不开暗牌，也收不了牌。
try-another-deal = 换个牌局
costs-any-medal = 求解器给你看过走法后，这次每日挑战就没有奖牌。获胜仍会计入连胜。
costs-gold-and-silver = 这算作帮助，之后这次每日挑战最多只能得铜牌。
costs-clean-win = 观看之后，赢下这个牌局不再算无辅助获胜，也不计入最佳纪录。
costs-rating = 在计分对局中，教练的任何帮助都会按输局计入等级分。以后不会再询问。
searching = 正在搜索…
look-longer = 再多找找
next = 下一步
step = 单步
play-it-out = 替我玩完
solver-playing = 求解器正在代玩，所以这一局不算获胜。
solver-paused = 求解器已暂停。
hint-wins = 现在所有牌都已知，这样走下去就能赢。
hint-look-through-stock = 先把牌库看一遍，这些牌还会再轮到。
hint-nothing-better = 看起来没有更好的走法。
hint-draw-buries = 先走这一步，否则下次发牌会把它压住。
hint-draw-fills = 下次发牌会把那一列填上。
hint-draw-covers = 下次发牌会压住 { $card }。
hint-uncovers-for-stock = 这样能露出 { $card }，留给一张还在牌库里的牌。
hint-uncovers = 这样能露出 { $card }。
hint-brings-back = 这样能取回一张牌再用。
hint-goes-home =
    { $cards ->
        [1] 这样又收走一张牌。
       *[other] 这样就收走一整套花色。
    }
hint-empties =
    { $pile ->
        [cell] 这样能腾出第 { $number } 个空当。
        [reserve] 这样能清空第 { $number } 个备用堆。
       *[column] 这样能清空第 { $number } 列。
    }
hint-frees-parent = 这样能露出 { $onto }，让 { $card } 接上去。
hint-frees-space = 这样能为 { $card } 腾出一个空列。
hint-frees-to-go-home = 这样能露出 { $card }，好把它收走。
hint-unties = 这样能把 { $onto } 带到另一列，{ $card } 就能接上去了。
hint-lets-follow = 这样 { $card } 也能跟着收走。
hint-gives-a-place = 这样 { $card } 就有地方可去了。
hint-draws-towards = 这是为了拿到 { $card }，也就是下一张要走的牌。
then-move =
    { $how ->
        [draw] 然后从牌库发牌。
        [redeal] 然后把废牌堆翻回牌库。
       *[other] 然后{ move-subject }。
    }
hint-turns-a-card =
    { $count ->
        [0] 这样能翻开一张牌。
       *[other] 再走 { $count } 步，第 { $column } 列就能翻开一张牌。
    }
hint-suit-home =
    { $count ->
        [0] 这样就收走一整套花色。
       *[other] 再走 { $count } 步，就能把 { $card } 连同整套花色收走。
    }
hint-card-home =
    { $count ->
        [0] 这样又收走一张牌。
       *[other] 再走 { $count } 步，就能收走 { $card }。
    }
hint-was-shown = 教练已经告诉过你，这样走能赢。
tutorial-first-move = 点一下或拖动一张牌，就能移动它。试试 { $card }。
tutorial-any-card = 任何明牌都能移动，压在它上面的牌会一起带走。试试 { $card }。
outlook-label =
    { $outcome ->
        [winnable] 能赢
        [unwinnable] 赢不了
       *[unknown] 不确定
    }
outlook =
    { $outcome ->
        [winnable] 能，这一局还能赢。
        [unwinnable] 不能。这一局走到这里已经赢不了了。
       *[unknown] 不确定。搜索没有找到赢法，但也许有。
    }
solver-costs = 看过求解器的走法后，这个牌局不计入最佳纪录。
outlook-exhausted = 不确定。搜索已到极限，没有找到赢法。
starts-a-win =
    { $count ->
        [1] 走这一步就赢了。
       *[other] 从这一步算起，走 { $count } 步就能赢。
    }
went-back = 已退回 { $count } 步。从这里起能赢。
move-that-lost = 输就输在这一步：{ move-subject }。
never-winnable = 这个牌局从一开始就无解。
no-earlier-win = 从之前的任何一步起，都没有找到赢法。
still-winnable = 从这里起你还能赢。
goes-on = { $card } 可以接在 { LIST($parents, type: "disjunction") } 上。
fills-a-space = { $card } 可以放入空列。
parents-are =
    { $place ->
        [beneath] 它已经接在 { LIST($cards) } 上了。
        [above] { LIST($cards) } 压在它上面。
        [unseen] { LIST($cards) } 还没露面。
        [aside] { LIST($cards) } 还不在任何一列里。
        [home] { LIST($cards) } 已经进了收牌区。
       *[covered] { LIST($cards) } 被压住了。
    }
