goal-heading = 目的
goal-runs = 列の中でマークごとにKからAまで順に並べ、組札に上げます。
goal-cards = { $cards }枚のカードすべてを、{ $foundations }つの組札にマークごとにAからKの順で上げます。

set-up-heading = 最初の配置
set-up-picture = プレイ開始時のカードの配置。
set-up-columns = { $cards }枚のカードを{ $columns }列に並べます。各列の枚数は{ LIST($sizes) }枚です。
set-up-face-down =
    { $count ->
        [0] すべて表向きです。
       *[other] 列のカードのうち{ $count }枚は裏向きです。
    }
set-up-one-reserve = 残りの{ $count }枚は、表向きで予備札になります。
set-up-reserves = 残りの{ $count }枚は、予備札として1枚ずつ表向きに置きます。
set-up-full-cells = 残りの{ $count }枚は、各セルに1枚ずつ表向きに置きます。
set-up-empty-cells = { $count }つのセルは、最初は空です。
set-up-stock =
    { $count ->
        [0] 山札はありません。
       *[other] 残りの{ $count }枚は山札になります。
    }
set-up-first-draw = 最初の1回は自動で引かれます。

rules-heading = ルール
move-picture = { CARD($card) }が、{ CARD($carried) }を乗せたまま{ CARD($onto) }の上に動きます。
rule-lifting = 列にある表向きのカードは、どんなに深くにあっても動かせます。上に乗っているカードは、順に並んでいなくてもすべて一緒に動きます。
rule-landing =
    { $build ->
        [down-in-suit] 重ねる先は別の列の末尾にある、同じマークで数字が1つ大きいカードです。
        [down-in-other-colour] 重ねる先は別の列の末尾にある、違う色で数字が1つ大きいカードです。
        [down-in-other-suit] 重ねる先は別の列の末尾にある、違うマークで数字が1つ大きいカードです。
        [down-in-any-suit] 重ねる先は別の列の末尾にある、数字が1つ大きいカードです。マークは問いません。
        [both-ways-in-suit] 重ねる先は別の列の末尾にある、同じマークで数字が1つ大きいか1つ小さいカードです。
        [both-ways-in-other-colour] 重ねる先は別の列の末尾にある、違う色で数字が1つ大きいか1つ小さいカードです。
       *[round-in-suit] 重ねる先は別の列の末尾にある、同じマークで数字が1つ大きいカード（Kの場合は同じマークのA）です。
    }
rule-example = たとえば{ CARD($card) }は、{ LIST($parents, type: "disjunction") }に重ねられます。
rule-no-wrap = KとAはつながりません。
rule-space =
    { $space ->
        [king] 空き列に置けるのはKだけです。上に乗っているカードも一緒に動きます。
       *[any] 空き列にはどのカードでも置けます。上に乗っているカードも一緒に動きます。
    }
rule-turning-up = 裏向きのカードは、上のカードがなくなるとすぐ表になります。
rule-rows = 山札はいつでも引けます。引くと、カードが足りる限り、空き列も含めた各列に順に1枚ずつ表向きで配られます。山札は1周だけです。1回ごとに配られる枚数は、順に{ LIST($sizes) }枚です。
rule-waste = 山札を引くと、{ $count }枚が表向きで捨て札に置かれます。捨て札は一番上のカードを使えます。
rule-passes =
    { $count ->
        [0] 山札がなくなったら、何度でも捨て札を山札に戻せます。
        [1] 山札は1周だけです。
        [2] 山札がなくなったら、捨て札を山札に戻してもう1周できます。
       *[other] 山札は{ $count }周まで使えます。
    }
rule-cells = { $count }つのセルには、好きなカードを1枚ずつ、次に使うまで置いておけます。
rule-reserves =
    { $count ->
        [1] 予備札は一番手前のカードを使えます。予備札にカードを置くことはできません。
       *[other] { $count }か所の予備札のカードを使えます。予備札にカードを置くことはできません。
    }
rule-cards-stay-home = 組札には1枚ずつ上げます。上げたカードは戻せません。
rule-cards-come-back = 組札には1枚ずつ上げます。各組札の一番上のカードは場に戻せます。
rule-runs = 組札に上がるのは、列の末尾に同じマークでKからAまで順に並んだ1組だけです。そろうと自動で上がります。
rule-runs-by-hand = 組札に上がるのは、列の末尾に同じマークでKからAまで順に並んだ1組だけです。そのKをタップすると上がります。
rule-suits =
    { $count ->
        [1] すべてスペードなので、同じカードが4枚ずつあります。
       *[other] スペードとハートだけで、同じカードが2枚ずつあります。
    }
rule-runs-wait = ただし山札が残っている間は列にとどまり、Kをタップすると上がります。

differs-in-build =
    { $build ->
        [down-in-suit] 同じマークで降順に重ねます。
        [down-in-other-colour] 赤黒交互で降順に重ねます。
        [down-in-other-suit] 違うマークで降順に重ねます。
        [down-in-any-suit] マークを問わず降順に重ねます。
        [both-ways-in-suit] 同じマークで昇順か降順に重ねます。
        [both-ways-in-other-colour] 赤黒交互で昇順か降順に重ねます。
       *[round-in-suit] 同じマークで降順に重ね、Kは同じマークのAに重ねます。
    }
differs-in-stock =
    { $count ->
        [0] 山札がありません。
       *[other] 山札が{ $count }枚あります。
    }
differs-in-waste =
    { $passes ->
        [0] 山札から捨て札へ{ $count }枚ずつ引き、何周でもできます。
       *[other] 山札から捨て札へ{ $count }枚ずつ引き、{ $passes }周までできます。
    }
differs-in-cells =
    { $count ->
        [0] セルも予備札もありません。
       *[other] セルが{ $count }つあります。
    }
differs-in-reserves = 予備札が{ $count }か所あります。
differs-in-runs = 1組そろえてから組札に上げます。
differs-in-single-cards = 1枚ずつ組札に上げます。
differs-in-decks = { $count }デッキを使います。
differs-in-face-down =
    { $count ->
        [0] 裏向きのカードを配りません。
       *[other] { $count }枚を裏向きに配ります。
    }
differs-in-space =
    { $space ->
        [king] 空き列に置けるのはKだけです。
       *[any] 空き列にどのカードでも置けます。
    }
differs-in-columns = { $count }列で遊びます。
differs-in-opening = 最初の各列の枚数は{ LIST($sizes) }枚です。

family-name =
    { $family ->
        [two-decks] 2デッキ
        [runs] スコーピオンの仲間
        [cells] セル・予備札あり
        [waste] 捨て札あり
        [stock] 山札あり
        [in-suit] 同じマークで重ねる
       *[across-suits] 違うマークに重ねる
    }
family-trait =
    { $family ->
        [two-decks] 10列と8つの組札で、じっくり遊べます。
        [runs] 同じマークが1組そろって初めて、組札に上がります。
        [cells] 一部のカードが列の外で出番を待ちます。
        [waste] 山札をめくりながら、使うカードを選びます。
        [stock] 山札を引くたびに、列に新しいカードが配られます。
        [in-suit] 全カードを最初に配ります。置き場所はわずかです。
       *[across-suits] 全カードを最初に配ります。たいていは置き場所を選べます。
    }
