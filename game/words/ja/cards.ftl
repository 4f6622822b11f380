card-name =
    { suit-name }の{ $rank ->
        [A] エース
        [J] ジャック
        [Q] クイーン
        [K] キング
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] クラブ
        [S] スペード
        [H] ハート
       *[D] ダイヤ
    }
card = { CARD($card) }
the-card = { CARD($card) }

move-command =
    { $how ->
        [draw] 山札を引きます。
        [redeal] 捨て札を山札に戻します。
        [home] { $card }を組札に上げます。
        [run] { $card }を並びごと組札に上げます。
        [cell] { $card }をセルに置きます。
        [a-space] { $card }を空き列に動かします。
        [the-space] { $card }を空き列に動かします。
       *[onto] { $card }を{ $onto }に重ねます。
    }
move-subject =
    { $how ->
        [draw] 山札を引く
        [redeal] 捨て札を山札に戻す
        [home] { $card }を組札へ
        [run] { $card }を並びごと組札へ
        [cell] { $card }をセルへ
        [a-space] { $card }を空き列へ
        [the-space] { $card }を空き列へ
       *[onto] { $card }を{ $onto }へ
    }

place =
    { $pile ->
        [waste] 捨て札
        [foundation] 組札
        [cell] セル{ $number }
        [reserve] 予備札{ $number }
       *[column] { $number }列目
    }
only-place =
    { $pile ->
        [cell] セル
       *[reserve] 予備札
    }
lifted-cards =
    { $more ->
        [0] { CARD($card) }
       *[other] { CARD($card) }とその上の{ $more }枚
    }
lifted-from = { $place }にある{ $cards }
draw-in-full =
    { $how ->
        [redeal] 捨て札を山札に戻す
       *[draw] 山札を引く
    }
move-home-in-full =
    { $how ->
        [run] { $cards }を組札へ
       *[home] { $cards }を組札へ
    }
move-onto-in-full = { $cards }を{ CARD($onto) }の上へ
move-to-in-full =
    { $how ->
        [onto] { $cards }を{ $place }の{ CARD($onto) }の上へ
       *[other] { $cards }を空いている{ $place }へ
    }

moved = { $move }動かしました。
drew = { LIST($cards) }を引きました。
turned-waste-over = 捨て札を山札に戻しました。
now-on-top = 移動元の一番上は{ CARD($card) }になりました。
turned-up = { CARD($card) }が表になりました。
went-home = { $count }枚が組札に上がりました。
solver-finished = ソルバーのプレイが終わりました。
undone = 元に戻しました。
redone = 1手進めました。
playing-on = プレイを続けます。
