copied = リンク付きでコピーしました。

stop = 停止
watch-again = もう一度見る

link-changed = リンクが届くまでに、途中で切れたか書き換わっています。
link-untrue = 記録された手順では、書かれたとおりの結果になりません。
link-without-deal = このチャレンジのリンクには、ディールを示す部分が欠けています。
link-too-new = { -site }のより新しいバージョンで作られたものです。
link-too-long = 長さが{ $count }文字を超えています。
glimpse-untrue = このリンクが表示したカードは実際と違っていました。今は正しいカードが並んでいます。
challenge-damaged = ディールは開けましたが、友だちの成績と手順はありません。{ $cause }

friend-won =
    { $kind ->
        [practice] 友だちが練習で、このディールを{ $count }手、タイム{ TIME($seconds) }でクリアしました。
       *[won] 友だちがこのディールを{ $count }手、タイム{ TIME($seconds) }でクリアしました。
    }
beat-that = この記録を超えられますか？
own-win-took = あなたは{ $count }手、タイム{ TIME($seconds) }でクリアしています。
friend-lost = 友だちはこの局面から負けてしまいました。あなたなら救えますか？これは練習です。
own-loss = これはあなた自身のゲームで、負けが決まる直前の局面です。これは練習です。
friend-saved = 友だちがこの局面を救い、{ $count }手、タイム{ TIME($seconds) }でクリアしました。これは練習です。
own-link = これはあなた自身のクリアのリンクです。
watch-start = 友だちのプレイは全{ $count }手です。
watch-move = { $count }手中{ $number }手目：{ move-subject }。
nothing-to-watch = 友だちから届いたプレイはありません。

shared-game =
    { $kind ->
        [daily] { GAME($variant) }のデイリー（{ DAY($day, year: "always") }）
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] 「{ shared-game }」を練習で、タイム{ TIME($seconds) }、{ $count }手でクリアしました。
       *[other] 「{ shared-game }」をタイム{ TIME($seconds) }、{ $count }手でクリアしました。
    }
share-shown = ソルバーに手を教えてもらいました。
share-par = 基準手数は{ $par }手です。
share-saved = あなたの「{ shared-game }」の局面を救い、{ $count }手、タイム{ TIME($seconds) }でクリアしました。
share-lost = 「{ shared-game }」で、この局面から負けてしまいました。あなたなら救えますか？
share-invitation = { GAME($variant) }のこのディールに挑戦してみてください。
sign-means =
    { $name ->
        [sound] { $sign } 堅実
        [mistake] { $sign } ミス
        [help] { $sign } 手助け
        [key] { $sign } 決め手
        [risk] { $sign } リスクか元に戻す
        [unreviewed] { $sign } 振り返りなし
        [missed] { $sign } 失敗
        [hint] { $sign } ヒント
        [shown] { $sign } 答えを表示
       *[solved] { $sign } 正解
    }
