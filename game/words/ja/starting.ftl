not-offline = ゲームをオフライン用に保存できませんでした。
update-ready = 新しいバージョンを利用できます。プレイの内容は引き継がれます。
update = 更新
update-unsaved = 再読み込みすると新しいバージョンになります。このプレイは保存されていないので、先に終えてください。

action-crashed = うまくいきませんでした。{ $cause }プレイの内容は無事です。
moved-on = このプレイは別のタブで先に進んでいます。

start-stalled = ダウンロードが止まっています。
start-no-script = スクリプトを読み込めませんでした。
python-stopped = Pythonが停止しました。
python-error = エラーの内容は「{ $detail }」です。
start-no-network = ネットワークに接続できません。
start-file-missing = サーバーに{ $file }がありません（{ $status }）。
start-file-cut = { $file }のダウンロードが途中で切れました。
start-file-damaged = 受信したファイル{ $file }が壊れていました。

loading-share = 読み込み中：{ $percent }%。
starting = 起動中…
move-waits = この手は、読み込みが終わると実行されます。
could-not-start = ゲームを起動できませんでした。{ $cause }
no-webassembly = このゲームにはWebAssemblyが必要ですが、このブラウザは対応していないか、無効になっています。

language-fetching = 言語データを取得しています…
language-needs-network = その言語はこの端末に保存されていません。ネットワーク接続が必要です。
language-unsaved = プレイが保存されていないため、言語を変えると失われます。
language-anyway = それでも変更する
