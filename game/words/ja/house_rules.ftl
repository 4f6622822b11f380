house-rule =
    { $rule ->
        [returns] 組札から戻せる
        [open-spaces] 空き列自由
        [two-suits] マーク2種
        [one-suit] マーク1種
        [turn-one] 1枚引き
        [turn-three] 3枚引き
       *[free-passes] 周回無制限
    }
house-rule-meaning =
    { $rule ->
        [returns] 組札の一番上のカードを場に戻せます。
        [open-spaces] 空き列にどのカードでも置けます。
        [two-suits] クラブはスペードに、ダイヤはハートになります。
        [one-suit] すべてのカードがスペードになります。
        [turn-one] 山札から捨て札へ1枚ずつ引きます。
        [turn-three] 山札から捨て札へ3枚ずつ引きます。
       *[free-passes] 捨て札を何度でも山札に戻せます。
    }
game-with-rules = { $game }（{ LIST($rules) }）

house-rules = ローカルルール
house-rules-wait = 次のディールから適用されます。
same-game = このルールにすると、{ GAME($variant) }と同じゲームになります。
house-rule-allows = ローカルルール「{ house-rule }」なら可能です。
use-next-deal = 次のディールから使う
house-rule-chosen = 次のディールから「{ house-rule }」が適用されます。「ルール」で変更できます。

no-such-rule =
    { $kind ->
        [unknown] 「{ $text }」というローカルルールはありません。
       *[unsuitable] ローカルルール「{ $text }」は{ GAME($variant, $game) }では使えません。
    }{ $count ->
        [0] { GAME($variant, $game) }にローカルルールはありません。
       *[other] { GAME($variant, $game) }で使えるのは{ $rules }です。
    }
rival-rules = two-suitsとone-suitは、どちらか一方だけを選んでください。
standard-rules-only = デイリーとパズルは標準ルール専用です。
