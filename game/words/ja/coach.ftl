clue-turn = { $column }列目のカードを{ $count }手で表にできます。
clue-space = { $column }列目は{ $count }手で空けられます。
hint-empties-a-column =
    { $count ->
        [0] { $column }列目が空きます。
       *[other] あと{ $count }手で{ $column }列目が空きます。
    }
clue-longer-saves = { $soonest }近道をすると「{ move-subject }」ができなくなるため、ヒントは{ $count }手かけます。
clue-longer-tidies =
    { $gain ->
        [home] { $soonest }途中でカードを組札にも上げるため、ヒントは{ $count }手かけます。
        [space] { $soonest }途中で列も空けるため、ヒントは{ $count }手かけます。
        [order] { $soonest }途中でほかのカードも順に重ねるため、ヒントは{ $count }手かけます。
       *[other] { $soonest }途中でほかの有効な手も指すため、ヒントは{ $count }手かけます。
    }
clue-home =
    { $how ->
        [run] { $card }からの1組を{ $count }手で組札に上げられます。
       *[home] { $card }を{ $count }手で組札に上げられます。
    }
clue-draw = 次に山札を引く前に、動かしておく手が{ $count }手あります。
clue-win = これでカードはすべてわかりました。勝ち筋は{ $card }から始まります。
show-the-move = 手を見る
no-hint = 役に立つ手は見つかりませんでした。
no-hint-when-lost = コーチが調べたところ、ここからはクリアできません。
dead-end = 手詰まりです。どう動かしても、カードを表にすることも組札に上げることもできません。
try-another-deal = 別のディールで遊ぶ
costs-any-medal = ソルバーに手を教わると、このデイリーではメダルがもらえません。クリアすれば連続記録には加わります。
costs-gold-and-silver = 手助けとして数えられるため、このデイリーは銅メダルまでになります。
costs-clean-win = 見たあとは、このディールをクリアしても自力クリアやベスト記録にはなりません。
costs-rating = レーティング対象のプレイでは、コーチの手助けを受けるとレーティング上は負けになります。この確認は今回だけです。

searching = 探索中…
look-longer = さらに調べる
next = 次へ
step = 1手ずつ
play-it-out = 最後までおまかせ
solver-playing = ソルバーがプレイしているため、クリアには数えません。
solver-paused = ソルバーは一時停止中です。

hint-wins = カードはすべてわかっていて、この手はクリアにつながります。
hint-look-through-stock = 山札はもう一度回ってくるので、まず全部見ておきましょう。
hint-nothing-better = ほかに良さそうな手はありません。
hint-draw-buries = 次に山札を引くと埋もれるので、先に動かしましょう。
hint-draw-fills = 次に山札を引くと、その列が埋まってしまいます。
hint-draw-covers = 次に山札を引くと、{ $card }がふさがれてしまいます。
hint-uncovers-for-stock = まだ山札にあるカードのために、{ $card }の上を空けます。
hint-uncovers = { $card }の上が空きます。
hint-brings-back = カードが1枚、場に戻ります。
hint-goes-home =
    { $cards ->
        [1] これでまた1枚、組札に上がります。
       *[other] これで1組そろって組札に上がります。
    }
hint-empties =
    { $pile ->
        [cell] セル{ $number }が空きます。
        [reserve] 予備札{ $number }が空になります。
       *[column] { $number }列目が空きます。
    }
hint-frees-parent = { $onto }の上が空き、{ $card }の置き場所になります。
hint-frees-space = { $card }のための空き列ができます。
hint-frees-to-go-home = { $card }を組札に上げられるようになります。
hint-unties = { $onto }が別の列に移り、{ $card }を重ねられるようになります。
hint-lets-follow = 続けて{ $card }も組札に上げられます。
hint-gives-a-place = { $card }の置き場所ができます。
hint-draws-towards = 次に使うカードの{ $card }に近づきます。
then-move =
    { $how ->
        [draw] 次に山札を引きます。
        [redeal] 次に捨て札を山札に戻します。
       *[other] 次は「{ move-subject }」です。
    }
hint-turns-a-card =
    { $count ->
        [0] カードが1枚、表になります。
       *[other] あと{ $count }手で、{ $column }列目のカードが表になります。
    }
hint-suit-home =
    { $count ->
        [0] これで1組そろって組札に上がります。
       *[other] あと{ $count }手で、{ $card }からの1組が組札に上がります。
    }
hint-card-home =
    { $count ->
        [0] これでまた1枚、組札に上がります。
       *[other] あと{ $count }手で、{ $card }が組札に上がります。
    }
hint-was-shown = コーチが示したとおり、クリアできる手です。
tutorial-first-move = カードはタップかドラッグで動かせます。{ $card }で試してみましょう。
tutorial-any-card = 表向きのカードはどれでも、乗っているカードごと動かせます。{ $card }で試してみましょう。

outlook-label =
    { $outcome ->
        [winnable] クリア可能
        [unwinnable] クリア不可
       *[unknown] 不明
    }
outlook =
    { $outcome ->
        [winnable] はい、まだクリアできます。
        [unwinnable] いいえ、ここからはクリアできません。
       *[unknown] わかりません。勝ち筋は見つかりませんでしたが、あるかもしれません。
    }
solver-costs = ソルバーの手を見ると、このディールはベスト記録になりません。
outlook-exhausted = わかりません。限界まで探しましたが、勝ち筋は見つかりませんでした。
starts-a-win =
    { $count ->
        [1] この手でクリアです。
       *[other] この手から{ $count }手でクリアできます。
    }
went-back = { $count }手戻しました。ここからならクリアできます。
move-that-lost = 負けを決めた手は「{ move-subject }」でした。
never-winnable = このディールは最初からクリアできないものでした。
no-earlier-win = どの手まで戻っても、勝ち筋は見つかりませんでした。
still-winnable = ここからでも、まだクリアできます。

goes-on = { $card }を重ねる先は{ LIST($parents, type: "disjunction") }です。
fills-a-space = { $card }は空き列に置けます。
parents-are =
    { $place ->
        [beneath] すでに{ LIST($cards) }の上にあります。
        [above] { LIST($cards) }はこのカードの上に乗っています。
        [unseen] { LIST($cards) }はまだ見えていません。
        [aside] { LIST($cards) }はまだ列に出ていません。
        [home] { LIST($cards) }は組札に上がっています。
       *[covered] { LIST($cards) }はほかのカードにふさがれています。
    }
