rule-in-a-line =
    { $build ->
        [down-in-suit] 同じマークで降順に重ねます。
        [down-in-other-colour] 赤黒交互で降順に重ねます。
        [down-in-other-suit] 違うマークで降順に重ねます。
        [down-in-any-suit] マークを問わず降順に重ねます。
        [both-ways-in-suit] 同じマークで昇順か降順に重ねます。
        [both-ways-in-other-colour] 赤黒交互で昇順か降順に重ねます。
       *[round-in-suit] 同じマークで降順に重ね、Kは同じマークのAに重ねます。
    }表向きのカードはどれでも、乗っているカードごと動かせます。

cancel = キャンセル
choose-a-deal = ディールを選ぶ
continue = 続きから
pause = 一時停止
play = プレイ
reload = 再読み込み
resume = 再開
review = 振り返り
share = 共有
show-me = 手を教えて
change-level = 難易度を変更
try-again = もう一度
see-why = 理由を見る
try-it-again = もう一度挑戦
play-from-here = ここから再開
undo-until-winnable = 勝てる局面まで戻す
watch-their-game = 友だちの手を見る
back-to-your-game = 自分のプレイに戻る
install-the-app = アプリをインストール
ready-offline = オフラインで遊べます。

working = 処理中
dismiss = 閉じる

card-can-go-to = { $card }の移動先：{ LIST($piles, type: "disjunction") }。
choose-a-card = カードを選んでください：{ LIST($cards, type: "disjunction") }。
pile-takes-nothing = ここにはカードを置けません。
nothing-fits = 今そこに置けるカードはありません。
pile-offered = { $pile }、置けます
card-label =
    { $card }{ $under ->
        [0] { "" }
       *[other] 、上に{ $under }枚
    }{ $state ->
        [fits] 、置けます
        [movable] 、動かせます
       *[still] { "" }
    }

moves = { $count }手
moves-to-beat = 目標{ $moves }手未満

draws-unit = 回
pass-caption =
    { $passes ->
        [0] 無制限
       *[other] { $now }/{ $passes }周目
    }
redeal-sign = もう1周
cell-sign = セル
king-sign = K
run-sign = K–A

stock-label = 山札、残り{ $draws }回
stock-with-passes =
    { $passes ->
        [0] { stock-label }、周回は無制限
       *[other] { stock-label }、{ $passes }周中{ $now }周目
    }
stock-to-redeal =
    { $passes ->
        [0] 山札、カードなし、周回は無制限。捨て札を山札に戻す
       *[other] 山札、カードなし、{ $passes }周中{ $now }周目。捨て札を山札に戻す
    }
only-pile =
    { $pile ->
        [waste] 捨て札
        [cell] セル
       *[reserve] 予備札
    }
side-pile =
    { $pile ->
        [cell] セル{ $number }
       *[reserve] 予備札{ $number }
    }
foundation =
    { $nth ->
        [1] { suit-name }の1つ目の組札
        [2] { suit-name }の2つ目の組札
        [3] { suit-name }の3つ目の組札
        [4] { suit-name }の4つ目の組札
       *[other] { suit-name }の組札
    }
numbered-foundation = 組札{ $number }
column =
    { $hidden ->
        [0] { $number }列目
       *[other] { $number }列目、裏向き{ $hidden }枚
    }
empty-pile = { $pile }、カードなし
complete-pile = { $pile }、完成
pile-up-to = { $pile }、{ CARD($card) }まで
twin =
    { $nth ->
        [2] { $column }列目にある2枚目の{ CARD($card) }
        [3] { $column }列目にある3枚目の{ CARD($card) }
        [4] { $column }列目にある4枚目の{ CARD($card) }
       *[other] { $column }列目にある{ CARD($card) }
    }
only-last-card = ここで使えるのは一番手前のカードだけです。
