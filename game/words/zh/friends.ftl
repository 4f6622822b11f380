copied = 已连同链接一起复制。
stop = 停止
watch-again = 再看一遍
link-changed = 链接在传送途中被截断或改动了。
link-untrue = 其中的走法与它声称的结果不符。
link-without-deal = 这个挑战的链接缺少了指明牌局的部分。
link-too-new = 它是由更新版本的{ -site }生成的。
link-too-long = 它的长度超过了 { $count } 个字符。
glimpse-untrue = 这个链接刚才显示的牌与实际不符，现在桌上的才是真正的牌。
challenge-damaged = 牌局已打开，但缺少好友的战绩和走法。{ $cause }
friend-won =
    { $kind ->
        [practice] 好友在练习中赢了这个牌局，走了 { $count } 步，用时 { TIME($seconds) }。
       *[won] 好友赢了这个牌局，走了 { $count } 步，用时 { TIME($seconds) }。
    }
beat-that = 你能超过这个成绩吗？
own-win-took = 你自己获胜时用了 { $count } 步，用时 { TIME($seconds) }。
friend-lost = 好友这一局走到这里，后来输了。你能救回来吗？本局是练习。
own-loss = 这是你自己那一局输掉之前的局面。本局是练习。
friend-saved = 好友救回了这一局，用 { $count } 步获胜，用时 { TIME($seconds) }。本局是练习。
own-link = 这是你自己那场胜局的链接。
watch-start = 好友的对局共 { $count } 步。
watch-move = 第 { $number }/{ $count } 步：{ move-subject }。
nothing-to-watch = 没有好友发来过这一局。
shared-game =
    { $kind ->
        [daily] { GAME($variant) }每日挑战（{ DAY($day, year: "always") }）
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] 我在练习中赢了{ shared-game }，用时 { TIME($seconds) }，走了 { $count } 步。
       *[other] 我赢了{ shared-game }，用时 { TIME($seconds) }，走了 { $count } 步。
    }
share-shown = 求解器给我看过走法。
share-par = 标准步数是 { $par }。
share-saved = 我救回了你那局{ shared-game }，用 { $count } 步获胜，用时 { TIME($seconds) }。
share-lost = 这局{ shared-game }，我走到这里，后来输了。你能救回来吗？
share-invitation = 来试试{ GAME($variant) }的这个牌局。
sign-means =
    { $name ->
        [sound] { $sign } 稳妥
        [mistake] { $sign } 失误
        [help] { $sign } 帮助
        [key] { $sign } 关键步
        [risk] { $sign } 冒险或撤销
        [unreviewed] { $sign } 未复盘
        [missed] { $sign } 走错
        [hint] { $sign } 提示
        [shown] { $sign } 看了答案
       *[solved] { $sign } 解出
    }
