move-not-numbers = 手の場所と枚数は整数で指定します。
stock-used-up = 山札はもうありません。
no-stock = このゲームに山札はありません。
no-waste = このゲームに捨て札はありません。
face-down-cannot-move = 裏向きのカードは、上のカードがなくなるまで動かせません。
already-home = そのカードはすでに組札にあります。
cell-holds-one = セルに置けるのは1枚だけです。
name-the-foundation = 組札から動かす手は、f2>t3のように組札を指定します。
home-for-good = このゲームでは、組札に上げたカードは戻せません。
pile-is-empty =
    { $pile ->
        [waste] 捨て札は空です。
        [cell] セル{ $number }は空です。
        [reserve] 予備札{ $number }は空です。
        [foundation] 組札{ $number }は空です。
       *[column] { $number }列目は空です。
    }
pile-too-short =
    { $pile ->
        [waste] 捨て札のカードは{ $count }枚もありません。
        [cell] セル{ $number }のカードは{ $count }枚もありません。
        [reserve] 予備札{ $number }のカードは{ $count }枚もありません。
        [foundation] 組札{ $number }のカードは{ $count }枚もありません。
       *[column] { $number }列目のカードは{ $count }枚もありません。
    }
pile-gives-one =
    { $pile ->
        [waste] 捨て札から取れるのは一番上のカードだけです。
        [cell] セル{ $number }から取れるのは一番上のカードだけです。
        [reserve] 予備札{ $number }から取れるのは一番上のカードだけです。
       *[foundation] 組札{ $number }から取れるのは一番上のカードだけです。
    }
pile-takes-no-cards =
    { $pile ->
        [waste] 捨て札にはカードを置けません。
       *[reserve] 予備札{ $number }にはカードを置けません。
    }
no-such-pile =
    { $pile ->
        [cell] セル{ $number }はありません。
        [reserve] 予備札{ $number }はありません。
        [foundation] 組札{ $number }はありません。
       *[column] { $number }列目はありません。
    }
unknown-pile = そのような場所はありません。
already-there =
    { $pile ->
        [column] カードはすでにその列にあります。
       *[other] カードはすでにその場所にあります。
    }
space-takes-a-king = 空き列に置けるのはKだけです。
cannot-land =
    { CARD($card) }は{ CARD($onto) }に重ねられません。{ $build ->
        [down-in-suit] 同じマークで、数字が1つ大きいカードが必要です。
        [down-in-other-colour] 違う色で、数字が1つ大きいカードが必要です。
        [down-in-other-suit] 違うマークで、数字が1つ大きいカードが必要です。
        [down-in-any-suit] マークは問いませんが、数字が1つ大きいカードが必要です。
        [both-ways-in-suit] 同じマークで、数字が1つ大きいか1つ小さいカードが必要です。
        [both-ways-in-other-colour] 違う色で、数字が1つ大きいか1つ小さいカードが必要です。
       *[round-in-suit] 同じマークで数字が1つ大きいカード（Kの場合は同じマークのA）が必要です。
    }
must-go-home-first = 先に{ CARD($card) }を組札に上げる必要があります。
not-a-move = 「{ $text }」は手として読めません。手はdeal、t3>f、t3>t5:4のように書きます。
move-is-written = その手は{ $move }と書きます。
too-many-moves = 1回のプレイは{ $count }手までです。何手か元に戻すか、最初から始めてください。
home-one-at-a-time = 組札には1枚ずつ上げます。
home-only-as-a-run = 組札に上げられるのは、同じマークでKからAまでそろった1組だけです。Kを持って動かします。
nothing-to-undo = 元に戻す手はありません。
nothing-to-redo = これより先の手はありません。
already-at-start = すでに最初の局面です。
already-won = このプレイはクリア済みです。
line-not-kept = その手順はもう保存されていません。
game-not-kept = そのプレイはもう保存されていません。
no-game-open = 開いているプレイはありません。
no-review-open = 振り返り中のプレイはありません。
card-not-on-show = そのカードは見えていません。

deal-negative = ディール番号に負の数は使えません。
deal-zero = 0番のディールはありません。番号は1から始まります。
not-a-deal = 「{ $text }」はディール番号ではありません。12345やms123のように、半角の数字で入力してください。
deal-empty = ディール番号が空欄です。12345やms123のように、半角の数字で入力してください。
deal-too-long = ディール番号は{ $count }桁までです。
past-last-ms-deal = msで始まるディールはms{ $last }までです。
no-such-game = 「{ $text }」というゲームはありません。次から選んでください：{ $games }。
no-deal-found = { $count }個を調べましたが、条件に合うディールは見つかりませんでした。もう一度お試しください。
not-a-date = 「{ $text }」は日付ではありません。日付は2027-01-05のように書きます。
not-in-calendar = { $text }という日付はカレンダーにありません。
daily-not-begun = { DAY($day) }のデイリーは、まだ世界のどこでも始まっていません。当日にまたどうぞ！
bad-link = { $cause }代わりにこちらをプレイしてください。
