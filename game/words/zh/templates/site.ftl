site-name = { -site }
footer = 免费，无需注册，不用服务器，也不追踪你。
site-links = 本站
home = 首页
credits = 致谢与许可
language = 语言
language-keep = 一直使用这种语言
language-note = 译文由机器生成，尚未经母语者校对。
find-a-game = 查找玩法
recently-played = 最近玩过
favourites = 收藏
favourite = 收藏：{ $game }
in-progress = 进行中
also-called = 又名：{ LIST($names, type: "disjunction") }。
home-description = 在浏览器里免费玩拉什代克纸牌、奎妮纸牌、育空纸牌、俄罗斯纸牌、蝎子纸牌及同类玩法。牌局有解，有每日挑战，无需注册。
home-tagline = 任何明牌都能移动，走得好就能赢。
today = 今天
play-named = 玩{ $game }
import-a-backup = 导入备份
home-title = { -site }：拉什代克、奎妮、育空等多种纸牌，免费，可离线玩
all-games-heading = 全部 { $count } 种玩法
needs-javascript = 玩游戏需要 JavaScript，阅读下面的规则则不需要。
how-to-play-heading = 怎么玩
odds-heading = 胜算
history-heading = 来历
version-heading = 关于这个版本
other-games-heading = 试试其他玩法
page-title = { $game }：免费纸牌接龙，在线离线都能玩
page-title-of-a-solitaire = { $game }：免费纸牌接龙，在线离线都能玩
game-description = { $tagline }在浏览器里免费玩{ $game }，牌局有解，撤销不限次数，还有每日挑战。
about-heading = 关于{ $game }
also-known-as = 它还有别名：{ LIST($names, type: "disjunction") }。
odds =
    { $undecided ->
        [0] 在已知所有牌的情况下，我们的求解器证明 { $deals } 个牌局中 { $share }。
       *[other] 在已知所有牌的情况下，我们的求解器证明 { $deals } 个牌局中 { $share }，另有 { $undecided } 个无法判定。
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% 有解
odds-nearly-all = 99.9% 以上有解
odds-interval = 在 95% 的置信水平下，真实比例介于 { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }% 和 { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) }% 之间。
house-odds =
    { $undecided ->
        [0] 采用自选规则“{ house-rule }”时，它证明 { $deals } 个牌局中 { odds-share }。
       *[other] 采用自选规则“{ house-rule }”时，它证明 { $deals } 个牌局中 { odds-share }，另有 { $undecided } 个无法判定。
    }
play-with-rule = 用这条规则玩
odds-note = 有些牌一开始看不见，所以你可能需要撤销才能赢。
version-free = 免费，无需注册，也不追踪你。可以安装为应用，离线也能玩。
version-fair-deals = 除非你选择别的难度，新牌局只凭你看得到的牌就能赢。
version-winnable-deals = 除非你选择别的难度，新牌局都已证明有解。
version-features = 有不限次数的撤销、教练、可备份的统计，以及人人相同的每日挑战。
version-rules = 规则和牌局编号沿用 PySolFC，所以同一个编号在两边得到的牌相同。
not-found-heading = 这副牌里没有这张牌
not-found = 这个地址没有页面。你的对局不受影响。
see-all-games = 查看所有玩法
not-found-title = 找不到页面：{ -site }
licence-text = 许可证全文
credits-own = 我们自己的代码和文字采用 MIT 许可证。规则和牌局编号沿用 PySolFC，但没有使用它的代码。
credits-pyodide = 在你的浏览器里运行游戏规则。Mozilla Public License 2.0。
credits-courts-heading = 人头牌
credits-courts = K、Q、J 的图案出自 Adrian Kennard，已贡献给公有领域（CC0），本站重新配了色。收录这些图案的软件包采用 MIT 许可证。
credits-font = 牌面和标题所用的字体。Apache License 2.0。
credits-icons = 图标。ISC 许可证。
credits-fluent = 用于组合句子。Apache License 2.0。
credits-idb = 把你的战绩保存在浏览器的数据库里。ISC 许可证。
credits-title = 致谢与许可：{ -site }
credits-description = { -site }由哪些部分组成，以及各部分的许可证。
credits-python = 它的{ $source }是公开的。它包含 CPython 及其部分标准库，版权归 Python Software Foundation 所有，采用 { $licence }，并使用 { $emscripten }（MIT）构建。
credits-source-link = 源代码和许可证
credits-psf-link = PSF 许可证
app-short-name = 育空纸牌
app-description = 拉什代克纸牌、奎妮纸牌、育空纸牌及同类玩法。免费，可离线玩，牌局有解。
app-on-a-phone = 手机上的对局
app-on-a-desktop = 电脑上的对局
progress = 进步
progress-title = 你的进步：{ -site }
progress-note = 查看你的等级分、最常见的失误和成就。
game-rating = 对局等级分
game-rating-invitation = 完成一局就有等级分。你越进步，牌局就越难。
puzzle-rating = 残局等级分
puzzle-rating-invitation = 一道残局只要一分钟，能练习往前多想几步。
days-heading = 玩过的日子
mistakes-heading = 最常见的失误
key-moves-heading = 关键步
next-lesson = 下一课
