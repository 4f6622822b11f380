game-set-aside = 保存されたプレイが1件壊れていたため、別の場所に移しました。{ $cause }統計とほかのプレイは無事です。
settings-set-aside = 設定が壊れていたため、別の場所に移しました。{ $cause }プレイと統計は無事です。
dealt-set-aside = これまでのディールの一覧を読み込めなかったため、別の場所に移しました。{ $cause }
results-set-aside =
    { $count ->
        [1] 成績が1件壊れていたため、別の場所に移しました。{ $cause }残りの統計は無事です。
       *[other] 成績が{ $count }件壊れていたため、別の場所に移しました。残りの統計は無事です。
    }
early-moves-damaged = 最後の数手のデータが壊れていて、失われました。{ $cause }
early-moves-refused = 最後の数手を実行できませんでした。{ $cause }
newer-records = 記録の一部は、より新しいバージョンで保存されています。その記録はそのまま残してあります。

saved-by-newer = { -site }のより新しいバージョンで保存されたものです。
of-unknown-game = このバージョンにはないゲーム「{ $text }」のものです。
not-a-backup = { -site }のバックアップではありません。
backup-too-large = バックアップの上限の{ $megabytes }MBを超えています。
not-json = JSONではありません（{ $line }行目、{ $column }文字目）。
nested-too-deep = 入れ子が{ $count }階層を超えています。
holds-too-much = レコードが{ $records }件を超えているか、値が{ $values }個を超えています。
holds-too-many-moves = 手数が{ $count }手を超えています。
holds-too-many-lines = 以前の手順が{ $count }件を超えています。
holds-illegal-move = { $number }手目がルールに合いません。{ $cause }
field-missing = 項目「{ $field }」がありません。
field-wrong = 項目「{ $field }」に「{ $text }」は使えません。
field-not-a-list = 項目「{ $field }」がリストではありません。
list-too-long = 「{ $field }」の件数が{ $count }件を超えています。
entry-damaged = 「{ $field }」の{ $number }件目が壊れています。{ $cause }
games-too-long = 途中のプレイの手数が{ $count }手を超えています。
game-damaged = ディール{ $deal }のプレイが壊れています。{ $cause }
no-such-deal = ディール{ $deal }は存在しません。
is-empty = 中身が空です。
cut-short = 途中で切れています。
number-too-long = 桁数の多すぎる数値が含まれています。
not-a-record = 名前付きの項目からなるレコードではありません。
past-last-move = 現在位置が最後の手より先になっています。
daily-mixed-up = デイリーと通常のプレイが混同されています。
setup-not-single-moves = 準備の手順が、1手ずつのリストになっていません。
of-another-game = 別のゲームのものです。
in-wrong-place = 別の記録の場所に保存されています。
settings-not-a-list = 設定が、名前と値のリストになっていません。
