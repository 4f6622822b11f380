no-database = このブラウザで成績を開けないため、統計は不完全です。新しい成績は保存されます。
storage-refused = ブラウザの保存領域がいっぱいかブロックされているため、プレイが保存されていません。このまま遊ぶことはできます。
save-a-backup = バックアップを保存
site-moved = このサイトは移転したため、ここはもう更新されません。ここでバックアップを保存し、新しいアドレスで読み込んでください。
go-to-new-address = 新しいアドレスへ

import-raced = 処理中に別のタブでプレイがありました。もう一度お試しください。
import = インポート
import-no-room = ブラウザの保存領域がいっぱいか、ブロックされています。
import-reading = バックアップを読み込んでいます…
import-failed = ブラウザで読み込みか保存ができませんでした。
not-imported = { $file }はインポートされませんでした。{ $cause }何も変更されていません。
export-incomplete = ブラウザで成績を開けなかったため、ファイルに成績は含まれていません。
file-ready = ファイルの準備ができました。
save-file = ファイルを保存
paste = 貼り付け
not-pasted = 貼り付けたテキストは読み込めませんでした。{ $cause }何も変更されていません。
records-copied = 記録をコピーしました。インストールしたアプリや別のブラウザの「統計」で「貼り付け」を押してください。
copy-ready = 記録をコピーする準備ができました。
copy-now = 今すぐコピー
copy-refused = ブラウザがコピーを許可しませんでした。「エクスポート」を使ってください。
app-starts-empty = ブラウザで遊んだことがありますか？そちらの「統計」で記録をコピーし、ここに貼り付けてください。

clean = 自力
play-again = 再プレイ
review-game = 振り返り：{ $game }
play-game-again = 再プレイ：{ $game }
reset-one-game = { GAME($variant) }の成績とデイリーの連続記録をすべて消去します。レーティングへの反映分も消えます。バックアップがなければ復元できません。途中のプレイは残ります。
reset-all-games = 全ゲームの成績とデイリーの連続記録をすべて消去します。ゲームのレーティングも消えます。バックアップがなければ復元できません。途中のプレイは残ります。
reset-done = 成績を消去しました。
reset-refused = ブラウザに拒否されたため、何も消去されていません。
trend-spoken = { $first }から{ $last }へ
times-title = クリアタイム（分）
outcome =
    { $outcome ->
        [won] クリア
        [lost] 負け
       *[played_out] ソルバー
    }
group-daily = デイリー
group-chosen = 番号指定
won-of = { $played }回中{ $won }回
trend-title = 勝率（{ $count }プレイごと）
time-band = { $low }〜{ $high }
last-time-band = { $low }+
time-band-spoken = { $band }分：クリア{ $count }回
total = 合計
total-time =
    { $hours ->
        [0] { $minutes }分
       *[other] { $hours }時間{ $minutes }分
    }

achievement =
    { $name ->
        [first] はじめの一歩
        [gold] 金メダル
        [golden-week] 黄金の1週間
        [month] 継続は力なり
        [hard] いばらの道
        [flawless] 完全無欠
        [unbeaten] 負け知らず
        [classics] 定番制覇
        [family] 全種制覇
        [course] 卒業
        [run] 絶好調
        [rating] 鋭い目
       *[drills] 失敗は成功のもと
    }
achievement-task =
    { $name ->
        [first] ゲームを1回クリアする。
        [gold] デイリーで金メダルを取りましょう。
        [golden-week] { $goal }日連続で金メダルを取りましょう。
        [month] 連続記録を{ $goal }日続ける。
        [hard] 「元に戻す」も手助けも使わずに、上級のディールをクリアしましょう。
        [flawless] 正確度100の自力クリアを{ $goal }回達成しましょう。
        [unbeaten] { $goal }連勝しましょう。
        [classics] ラッシュダイク、クイーニー、ユーコン、ロシアンソリティア、スコーピオンをクリアしましょう。
        [family] { $goal }種類のゲームをすべてクリアしましょう。
        [course] コースの全{ $goal }レッスンを終えましょう。
        [run] パズルに{ $goal }問連続で一発正解しましょう。
        [rating] パズルに20問以上挑戦したうえで、レーティング{ $goal }に到達しましょう。
       *[drills] 自分のミス{ $goal }件を、最初の挑戦で直しましょう。
    }
achievement-progress = { $got }/{ $goal }
achievements-earned = 実績：{ $got }/{ $goal }
achievement-done = 獲得済み
earned = 実績「{ achievement }」を獲得しました。
earned-several = 実績を獲得しました：{ LIST($names) }。

imported = { LIST($added) }を追加しました。
nothing-new = 新しいものはありません。このバックアップの内容は、すべて保存済みです。
new-results = 成績{ $count }件
newer-results = より新しい成績{ $count }件
new-games = 途中のプレイ{ $count }件
new-given-up = ギブアップしたプレイ{ $count }件
new-settings = 設定{ $count }件
