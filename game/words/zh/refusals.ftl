move-not-numbers = 走法中的牌堆编号和张数必须是整数。
stock-used-up = 牌库已经发完了。
no-stock = 这种玩法没有牌库。
no-waste = 这种玩法没有废牌堆。
face-down-cannot-move = 暗牌要等压着它的牌移走后才能移动。
already-home = 这张牌已经在收牌区了。
cell-holds-one = 一个空当只能放一张牌。
name-the-foundation = 从收牌区移出牌时要写明是哪一个，例如 f2>t3。
home-for-good = 在这种玩法里，牌进了收牌区就不能取回。
pile-is-empty =
    { $pile ->
        [waste] 废牌堆是空的。
        [cell] 第 { $number } 个空当里没有牌。
        [reserve] 第 { $number } 个备用堆是空的。
        [foundation] 第 { $number } 个收牌区是空的。
       *[column] 第 { $number } 列是空的。
    }
pile-too-short =
    { $pile ->
        [waste] 废牌堆里不足 { $count } 张牌。
        [cell] 第 { $number } 个空当里不足 { $count } 张牌。
        [reserve] 第 { $number } 个备用堆里不足 { $count } 张牌。
        [foundation] 第 { $number } 个收牌区里不足 { $count } 张牌。
       *[column] 第 { $number } 列不足 { $count } 张牌。
    }
pile-gives-one =
    { $pile ->
        [waste] 废牌堆只能取最上面的一张。
        [cell] 第 { $number } 个空当只能取最上面的一张。
        [reserve] 第 { $number } 个备用堆只能取最上面的一张。
       *[foundation] 第 { $number } 个收牌区只能取最上面的一张。
    }
pile-takes-no-cards =
    { $pile ->
        [waste] 不能往废牌堆里放牌。
       *[reserve] 不能往第 { $number } 个备用堆里放牌。
    }
no-such-pile =
    { $pile ->
        [cell] 没有第 { $number } 个空当。
        [reserve] 没有第 { $number } 个备用堆。
        [foundation] 没有第 { $number } 个收牌区。
       *[column] 没有第 { $number } 列。
    }
unknown-pile = 没有这个牌堆。
already-there =
    { $pile ->
        [column] 这些牌已经在那一列了。
       *[other] 这些牌已经在那个牌堆里了。
    }
space-takes-a-king = 空列只能放 K。
cannot-land =
    { CARD($card) }不能接在{ CARD($onto) }上。{ $build ->
        [down-in-suit] 它要接在点数大 1、花色相同的牌上。
        [down-in-other-colour] 它要接在点数大 1、颜色不同的牌上。
        [down-in-other-suit] 它要接在点数大 1、花色不同的牌上。
        [down-in-any-suit] 它要接在点数大 1 的牌上，花色不限。
        [both-ways-in-suit] 它要接在点数大 1 或小 1、花色相同的牌上。
        [both-ways-in-other-colour] 它要接在点数大 1 或小 1、颜色不同的牌上。
       *[round-in-suit] 它要接在点数大 1、花色相同的牌上；K 则接在同花色的 A 上。
    }
must-go-home-first = 必须先收走{ CARD($card) }。
not-a-move = “{ $text }”不是一步走法。走法的写法如 deal、t3>f 或 t3>t5:4。
move-is-written = 这一步应写作 { $move }。
too-many-moves = 一局最多只能走 { $count } 步。请撤销几步，或者重玩。
home-one-at-a-time = 牌只能一张一张地移到收牌区。
home-only-as-a-run = 收牌区只收从 K 到 A 的整套同花色牌，要从 K 开始整套移动。
nothing-to-undo = 没有可撤销的步骤。
nothing-to-redo = 没有可重做的步骤。
already-at-start = 现在已经是开局了。
already-won = 这一局已经赢了。
line-not-kept = 那些走法已不再保留。
game-not-kept = 那一局已不再保留。
no-game-open = 当前没有打开的对局。
no-review-open = 当前没有正在复盘的对局。
card-not-on-show = 那张牌没有亮出来。
deal-negative = 牌局编号不能是负数。
deal-zero = 没有 0 号牌局：牌局编号从 1 开始。
not-a-deal = “{ $text }”不是牌局编号。请输入数字，例如 12345 或 ms123。
deal-empty = 牌局编号是空的。请输入数字，例如 12345 或 ms123。
deal-too-long = 牌局编号最多 { $count } 位。
past-last-ms-deal = 以 ms 开头的牌局最大到 ms{ $last }。
no-such-game = 没有叫“{ $text }”的玩法。可选的有：{ $games }。
no-deal-found = 找了 { $count } 个牌局，没有找到符合要求的。请再试一次。
not-a-date = “{ $text }”不是日期。日期的写法如 2027-01-05。
not-in-calendar = 日历上没有 { $text } 这一天。
daily-not-begun = { DAY($day) }的每日挑战在任何时区都还没开始。到那天再来吧！
bad-link = { $cause }改玩这一局吧。
