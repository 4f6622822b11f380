site-name = { -site }

footer = 無料です。登録もサーバーもトラッキングもありません。
site-links = サイト
home = トップ
credits = クレジットとライセンス
language = 言語
language-keep = この言語を使う
language-note = 翻訳は機械によるもので、ネイティブスピーカーの確認はまだ受けていません。

find-a-game = ゲームを探す
recently-played = 最近遊んだゲーム
favourites = お気に入り
favourite = お気に入り：{ $game }
in-progress = プレイ中
also-called = { LIST($names, type: "disjunction") }とも呼ばれます。

home-description = ラッシュダイク、クイーニー、ユーコン、ロシアンソリティア、スコーピオンとその仲間を、ブラウザで無料で遊べます。クリア可能なディールとデイリーチャレンジがあり、登録は不要です。
home-tagline = 表向きのカードはどれでも動かせます。勝負は腕しだいです。
today = 今日
play-named = { $game }で遊ぶ
import-a-backup = バックアップをインポート
home-title = { -site }｜ラッシュダイク、クイーニー、ユーコンなどを無料・オフラインで
all-games-heading = 全{ $count }種類のゲーム

needs-javascript = プレイにはJavaScriptが必要です。下のルールはそのまま読めます。
how-to-play-heading = 遊び方
odds-heading = クリアできる確率
history-heading = 由来
version-heading = このバージョンについて
other-games-heading = ほかのおすすめゲーム
page-title = { $game }（ソリティア）｜オンラインでもオフラインでも無料
page-title-of-a-solitaire = { $game }｜オンラインでもオフラインでも無料
game-description = { $tagline }{ $game }をブラウザで無料で遊べます。クリア可能なディール、無制限の「元に戻す」、デイリーチャレンジ付きです。
about-heading = { $game }について
also-known-as = { LIST($names, type: "disjunction") }という名前でも知られています。
odds =
    { $undecided ->
        [0] すべてのカードがわかる条件で{ $deals }個のディールを調べ、当サイトのソルバーは{ $share }だと証明しました。
       *[other] すべてのカードがわかる条件で{ $deals }個のディールを調べ、当サイトのソルバーは{ $share }だと証明しました。{ $undecided }個は判定できませんでした。
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%がクリア可能
odds-nearly-all = 99.9%超がクリア可能
odds-interval = 実際の割合は、信頼度95%で{ NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }%から{ NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) }%の間です。
house-odds =
    { $undecided ->
        [0] ローカルルール「{ house-rule }」では、{ $deals }個のディールのうち{ odds-share }だと証明しました。
       *[other] ローカルルール「{ house-rule }」では、{ $deals }個のディールのうち{ odds-share }だと証明しました。{ $undecided }個は判定できませんでした。
    }
play-with-rule = このルールで遊ぶ
odds-note = 最初は見えないカードがあるため、クリアには「元に戻す」が必要になることもあります。
version-free = 無料で、登録もトラッキングもありません。アプリとしてインストールでき、オフラインでも動きます。
version-fair-deals = ほかの難易度を選ばない限り、見えているカードを手がかりにクリアできるディールが配られます。
version-winnable-deals = ほかの難易度を選ばない限り、クリア可能と証明されたディールが配られます。
version-features = 無制限の「元に戻す」、コーチ、バックアップできる統計、全員共通のデイリーチャレンジがあります。
version-rules = ルールとディール番号はPySolFCに合わせてあり、同じ番号ならどちらでも同じカードが配られます。

not-found-heading = そのカードはデッキにありません
not-found = このアドレスにページはありません。プレイの記録は無事です。
see-all-games = すべてのゲームを見る
not-found-title = ページが見つかりません｜{ -site }

licence-text = ライセンス全文
credits-own = 独自のコードと文章はMITライセンスで提供しています。ルールとディール番号はPySolFCに従っていますが、そのコードは使っていません。
credits-pyodide = ブラウザ内でルールを実行します。Mozilla Public License 2.0。
credits-courts-heading = 絵札
credits-courts = キング、クイーン、ジャックは、Adrian Kennard氏がパブリックドメイン（CC0）で公開した絵の色を変えたものです。収録元のパッケージはMITライセンスです。
credits-font = カードと見出しの書体です。Apache License 2.0。
credits-icons = アイコンです。ISCライセンス。
credits-fluent = 文を組み立てます。Apache License 2.0。
credits-idb = 成績をブラウザのデータベースに保存します。ISCライセンス。
credits-title = クレジットとライセンス｜{ -site }
credits-description = { -site }を構成するものと、それぞれのライセンスです。
credits-python = { $source }は公開されています。CPythonとその標準ライブラリの一部（著作権はPython Software Foundationに帰属、{ $licence }）を含み、{ $emscripten }（MIT）でビルドされています。
credits-source-link = ソースとライセンス
credits-psf-link = PSFライセンス

app-short-name = ユーコン
app-description = ラッシュダイク、クイーニー、ユーコンとその仲間たち。クリア可能なディールを、無料・オフラインで遊べます。
app-on-a-phone = スマートフォンでのプレイ画面
app-on-a-desktop = パソコンでのプレイ画面
progress = 上達
progress-title = あなたの上達：{ -site }
progress-note = レーティング、よくあるミス、実績を確認できます。
game-rating = ゲームのレーティング
game-rating-invitation = 1回プレイを終えるとレーティングがつきます。上達に合わせてディールも難しくなります。
puzzle-rating = パズルのレーティング
puzzle-rating-invitation = パズルは1分ほどで解け、先を読む練習になります。
days-heading = プレイした日
mistakes-heading = よくあるミス
key-moves-heading = 決め手
next-lesson = 次のレッスン
