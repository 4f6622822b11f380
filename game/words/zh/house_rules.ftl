house-rule =
    { $rule ->
        [returns] 收牌可取回
        [open-spaces] 空列不限
        [two-suits] 双花色
        [one-suit] 单花色
        [turn-one] 每次一张
        [turn-three] 每次三张
       *[free-passes] 不限轮数
    }
house-rule-meaning =
    { $rule ->
        [returns] 收牌区最上面的牌可以取回牌桌。
        [open-spaces] 任何牌都能放入空列。
        [two-suits] 梅花变成黑桃，方块变成红桃。
        [one-suit] 所有牌都变成黑桃。
        [turn-one] 每次发一张牌到废牌堆。
        [turn-three] 每次发三张牌到废牌堆。
       *[free-passes] 废牌堆可以不限次数地翻回牌库。
    }
game-with-rules = { $game }（{ LIST($rules) }）
house-rules = 自选规则
house-rules-wait = 从下一个牌局起生效。
same-game = 用上这些规则，玩法就和{ GAME($variant) }一样了。
house-rule-allows = 自选规则“{ house-rule }”允许这样走。
use-next-deal = 从下一个牌局起使用
house-rule-chosen = “{ house-rule }”将从下一个牌局起生效。你可以在“规则”里更改。
no-such-rule =
    { $kind ->
        [unknown] 没有“{ $text }”这条自选规则。
       *[unsuitable] 自选规则“{ $text }”不适用于{ GAME($variant, $game) }。
    }{ $count ->
        [0] { GAME($variant, $game) }没有自选规则。
       *[other] { GAME($variant, $game) }的自选规则有：{ $rules }。
    }
rival-rules = two-suits 和 one-suit 只能选一个。
standard-rules-only = 每日挑战和残局只使用标准规则。
