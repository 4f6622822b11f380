rule-in-a-line =
    { $build ->
        [down-in-suit] 同花色，从大到小接牌。
        [down-in-other-colour] 红黑交替，从大到小接牌。
        [down-in-other-suit] 花色不同即可，从大到小接牌。
        [down-in-any-suit] 不限花色，从大到小接牌。
        [both-ways-in-suit] 同花色，升序或降序接牌。
        [both-ways-in-other-colour] 红黑交替，升序或降序接牌。
       *[round-in-suit] 同花色，从大到小接牌，K 可接在同花色的 A 上。
    }任何明牌都能连同压在上面的牌一起移动。
cancel = 取消
choose-a-deal = 选择牌局
continue = 继续
pause = 暂停
play = 开始
reload = 重新加载
resume = 继续
review = 复盘
share = 分享
show-me = 教我走
change-level = 更改难度
try-again = 再试一次
see-why = 看看原因
try-it-again = 再试一次
play-from-here = 从这里玩
undo-until-winnable = 撤销到能赢为止
watch-their-game = 看好友的对局
back-to-your-game = 回到你的对局
install-the-app = 安装应用
ready-offline = 已可离线玩。
working = 处理中
dismiss = 关闭
card-can-go-to = { $card }可以移到：{ LIST($piles, type: "disjunction") }。
choose-a-card = 选一张牌：{ LIST($cards, type: "disjunction") }。
pile-takes-nothing = 不能往这个牌堆里放牌。
nothing-fits = 现在没有牌能放到那里。
pile-offered = { $pile }，可以放入
card-label =
    { $card }{ $under ->
        [0] { "" }
       *[other] ，上面压着 { $under } 张
    }{ $state ->
        [fits] ，放得上
        [movable] ，可以移动
       *[still] { "" }
    }
moves = { $count } 步
moves-to-beat = 挑战 { $moves } 步
draws-unit = 次
pass-caption =
    { $passes ->
        [0] 不限轮数
       *[other] 第 { $now }/{ $passes } 轮
    }
redeal-sign = 再一轮
cell-sign = 空当
king-sign = K
run-sign = K–A
stock-label = 牌库，还能发 { $draws } 次
stock-with-passes =
    { $passes ->
        [0] { stock-label }，不限轮数
       *[other] { stock-label }，第 { $now } 轮，共 { $passes } 轮
    }
stock-to-redeal =
    { $passes ->
        [0] 牌库，已空，不限轮数。把废牌堆翻回牌库
       *[other] 牌库，已空，第 { $now } 轮，共 { $passes } 轮。把废牌堆翻回牌库
    }
only-pile =
    { $pile ->
        [waste] 废牌堆
        [cell] 空当
       *[reserve] 备用堆
    }
side-pile =
    { $pile ->
        [cell] 第 { $number } 个空当
       *[reserve] 第 { $number } 个备用堆
    }
foundation =
    { $nth ->
        [1] 第一个{ suit-name }收牌区
        [2] 第二个{ suit-name }收牌区
        [3] 第三个{ suit-name }收牌区
        [4] 第四个{ suit-name }收牌区
       *[other] { suit-name }收牌区
    }
numbered-foundation = 第 { $number } 个收牌区
column =
    { $hidden ->
        [0] 第 { $number } 列
       *[other] 第 { $number } 列，{ $hidden } 张暗牌
    }
empty-pile = { $pile }，没有牌
complete-pile = { $pile }，已收齐
pile-up-to = { $pile }，已收到{ CARD($card) }
twin =
    { $nth ->
        [2] 第 { $column } 列的第二张{ CARD($card) }
        [3] 第 { $column } 列的第三张{ CARD($card) }
        [4] 第 { $column } 列的第四张{ CARD($card) }
       *[other] 第 { $column } 列的{ CARD($card) }
    }
only-last-card = 这个牌堆只有最后一张牌能用。
