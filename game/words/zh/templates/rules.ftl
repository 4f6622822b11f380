goal-heading = 目标
goal-runs = 把每种花色在一列中从 K 到 A 按顺序排好，再移到收牌区。
goal-cards = 把全部 { $cards } 张牌移到 { $foundations } 个收牌区，每个收牌区按同一花色从 A 收到 K。
set-up-heading = 开局
set-up-picture = 开局时的牌面。
set-up-columns = { $cards } 张牌摆成 { $columns } 列，各列有 { LIST($sizes) } 张。
set-up-face-down =
    { $count ->
        [0] 它们全是明牌（正面朝上）。
       *[other] 其中 { $count } 张是暗牌（背面朝上）。
    }
set-up-one-reserve = 其余 { $count } 张正面朝上，放在备用堆里。
set-up-reserves = 其余 { $count } 张正面朝上，每个备用堆放一张。
set-up-full-cells = 其余 { $count } 张正面朝上，每个空当放一张。
set-up-empty-cells = { $count } 个空当开局时都没有牌。
set-up-stock =
    { $count ->
        [0] 没有牌库。
       *[other] 其余 { $count } 张作为牌库。
    }
set-up-first-draw = 第一次发牌会自动完成。
rules-heading = 规则
move-picture = { CARD($card) }移到{ CARD($onto) }上，并把{ CARD($carried) }一起带走。
rule-lifting = 列中的任何明牌，不管压得多深都能移动。压在它上面的牌无论是否成顺序，都会一起带走。
rule-landing =
    { $build ->
        [down-in-suit] 它要接在另一列的最后一张牌上，那张牌必须比它点数大 1，且花色相同。
        [down-in-other-colour] 它要接在另一列的最后一张牌上，那张牌必须比它点数大 1，且颜色不同。
        [down-in-other-suit] 它要接在另一列的最后一张牌上，那张牌必须比它点数大 1，且花色不同。
        [down-in-any-suit] 它要接在另一列的最后一张牌上，那张牌必须比它点数大 1，花色不限。
        [both-ways-in-suit] 它要接在另一列的最后一张牌上，那张牌必须比它点数大 1 或小 1，且花色相同。
        [both-ways-in-other-colour] 它要接在另一列的最后一张牌上，那张牌必须比它点数大 1 或小 1，且颜色不同。
       *[round-in-suit] 它要接在另一列的最后一张牌上，那张牌必须比它点数大 1，且花色相同；K 则接在同花色的 A 上。
    }
rule-example = 例如，{ CARD($card) }可以接在{ LIST($parents, type: "disjunction") }上。
rule-no-wrap = K 和 A 不能首尾相接。
rule-space =
    { $space ->
        [king] 空列只能放 K，压在它上面的牌可一起带入。
       *[any] 空列可以放任何牌，压在它上面的牌可一起带入。
    }
rule-turning-up = 暗牌一旦不再被压住，就会自动翻开。
rule-rows = 你随时可以从牌库发牌。每次发牌会依次给每一列（包括空列）发一张明牌，牌不够时发完为止。牌库只能用一轮，每次发的张数是 { LIST($sizes) }。
rule-waste = 每次从牌库发 { $count } 张牌到废牌堆，废牌堆最上面的一张可以使用。
rule-passes =
    { $count ->
        [0] 牌库发完后，可以把废牌堆翻回牌库，次数不限。
        [1] 牌库只能用一轮。
        [2] 牌库发完后，可以把废牌堆翻回牌库，再发一轮。
       *[other] 牌库一共可以发 { $count } 轮。
    }
rule-cells = 共有 { $count } 个空当，每个可以暂存任意一张牌，直到你再把它移走。
rule-reserves =
    { $count ->
        [1] 备用堆的最后一张牌可以使用。不能往里面放牌。
       *[other] { $count } 个备用堆里的牌都可以使用。不能往里面放牌。
    }
rule-cards-stay-home = 牌要一张一张地移到收牌区，而且不能取回。
rule-cards-come-back = 牌要一张一张地移到收牌区。每个收牌区最上面的一张可以取回。
rule-runs = 收牌区只收整套同花色牌，它们必须在列尾从 K 到 A 按顺序排好。排好后会自动收走。
rule-runs-by-hand = 收牌区只收整套同花色牌，它们必须在列尾从 K 到 A 按顺序排好。点一下其中的 K 即可收走。
rule-suits =
    { $count ->
        [1] 所有牌都是黑桃，所以每种牌有四张。
       *[other] 只有黑桃和红桃，每种牌有两张。
    }
rule-runs-wait = 不过牌库还有牌可发时，它会留在原处，点一下其中的 K 即可收走。
differs-in-build =
    { $build ->
        [down-in-suit] 同花色，从大到小接牌。
        [down-in-other-colour] 红黑交替，从大到小接牌。
        [down-in-other-suit] 花色不同即可，从大到小接牌。
        [down-in-any-suit] 不限花色，从大到小接牌。
        [both-ways-in-suit] 同花色，升序或降序接牌。
        [both-ways-in-other-colour] 红黑交替，升序或降序接牌。
       *[round-in-suit] 同花色，从大到小接牌，K 可接在同花色的 A 上。
    }
differs-in-stock =
    { $count ->
        [0] 没有牌库。
       *[other] 牌库有 { $count } 张牌。
    }
differs-in-waste =
    { $passes ->
        [0] 每次发 { $count } 张到废牌堆，不限轮数。
       *[other] 每次发 { $count } 张到废牌堆，共 { $passes } 轮。
    }
differs-in-cells =
    { $count ->
        [0] 没有空当，也没有备用堆。
       *[other] 有 { $count } 个空当。
    }
differs-in-reserves = 有 { $count } 个备用堆。
differs-in-runs = 顺子要整套收走。
differs-in-single-cards = 牌要逐张收走。
differs-in-decks =
    { $count ->
        [1] 使用一副牌。
       *[other] 使用两副牌。
    }
differs-in-face-down =
    { $count ->
        [0] 开局没有暗牌。
       *[other] 开局有 { $count } 张暗牌。
    }
differs-in-space =
    { $space ->
        [king] 空列只能放 K。
       *[any] 空列可以放任何牌。
    }
differs-in-columns = 共有 { $count } 列。
differs-in-opening = 开局时各列有 { LIST($sizes) } 张牌。
family-name =
    { $family ->
        [two-decks] 两副牌
        [runs] 蝎子纸牌一族
        [cells] 带空当或备用堆
        [waste] 带废牌堆
        [stock] 带牌库
        [in-suit] 同花色接牌
       *[across-suits] 跨花色接牌
    }
family-trait =
    { $family ->
        [two-decks] 十列牌，八个收牌区，一局更长。
        [runs] 一种花色要排成整套顺子才能收走。
        [cells] 有些牌放在各列旁边待用。
        [waste] 牌库里的牌陆续亮出，用哪张由你决定。
        [stock] 每次发牌都会给各列添上新牌。
        [in-suit] 所有牌开局就上桌，每张牌的去处很少。
       *[across-suits] 所有牌开局就上桌，多数牌不止一个去处。
    }
