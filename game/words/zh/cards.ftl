card-name =
    { suit-name }{ $rank ->
        [A] A
        [J] J
        [Q] Q
        [K] K
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] 梅花
        [S] 黑桃
        [H] 红桃
       *[D] 方块
    }
card = { CARD($card) }
the-card = { CARD($card) }
move-command =
    { $how ->
        [draw] 从牌库发牌。
        [redeal] 把废牌堆翻回牌库。
        [home] 把 { $card } 移到收牌区。
        [run] 把 { $card } 连同整套顺子移到收牌区。
        [cell] 把 { $card } 移到空当。
        [a-space] 把 { $card } 移到一个空列。
        [the-space] 把 { $card } 移到空列。
       *[onto] 把 { $card } 移到 { $onto } 上。
    }
move-subject =
    { $how ->
        [draw] 从牌库发牌
        [redeal] 把废牌堆翻回牌库
        [home] 把 { $card } 移到收牌区
        [run] 把 { $card } 连同整套顺子移到收牌区
        [cell] 把 { $card } 移到空当
        [a-space] 把 { $card } 移到一个空列
        [the-space] 把 { $card } 移到空列
       *[onto] 把 { $card } 移到 { $onto } 上
    }
place =
    { $pile ->
        [waste] 废牌堆
        [foundation] 收牌区
        [cell] 第 { $number } 个空当
        [reserve] 第 { $number } 个备用堆
       *[column] 第 { $number } 列
    }
only-place =
    { $pile ->
        [cell] 空当
       *[reserve] 备用堆
    }
lifted-cards =
    { $more ->
        [0] { CARD($card) }
       *[other] { CARD($card) }及另外 { $more } 张牌
    }
lifted-from = { $place }的{ $cards }
draw-in-full =
    { $how ->
        [redeal] 把废牌堆翻回牌库
       *[draw] 从牌库发牌
    }
move-home-in-full =
    { $how ->
        [run] 把{ $cards }移到收牌区
       *[home] 把{ $cards }移到收牌区
    }
move-onto-in-full = 把{ $cards }移到{ CARD($onto) }上
move-to-in-full =
    { $how ->
        [onto] 把{ $cards }移到{ $place }的{ CARD($onto) }上
       *[other] 把{ $cards }移到空着的{ $place }
    }
moved = 已{ $move }。
drew = 发出了{ LIST($cards) }。
turned-waste-over = 已把废牌堆翻回牌库。
now-on-top = 那里最上面的牌现在是{ CARD($card) }。
turned-up = 翻开了{ CARD($card) }。
went-home = 收走了 { $count } 张牌。
solver-finished = 求解器已走完。
undone = 已撤销。
redone = 已重做。
playing-on = 继续游戏。
