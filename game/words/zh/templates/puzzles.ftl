puzzles = 残局
rated-puzzles = 计分残局
drills = 错题
learn = 教程
answer = 答案
your-rating = 你的等级分
puzzles-from = 残局来自
mixed-games = 四种热门玩法
rating-note = 每道题都按你的水平挑选，大约十道能解开七道。
drills-note = 重做你自己的失误。
share-this-puzzle = 分享这道残局
statistics-and-backups = 对局与备份
daily-puzzle-note = 所有人的残局都一样。周一的最简单，周六的最难。
puzzles-title = 带等级分的纸牌残局：{ -site }
puzzles-description = 用几步翻开一张牌。来自育空纸牌、俄罗斯纸牌、蝎子纸牌和拉什代克纸牌的无尽残局，有等级分和每日残局。免费，可离线玩。
about-puzzles-heading = 关于残局
about-puzzles = 每道残局都取自真实且有解的对局，只凭明牌就能解开。找到翻开下一张暗牌的路，正是这类游戏最主要的本领。
puzzle-rules-heading = 残局规则
puzzle-rule-goal = 用规定的步数翻开任意一张暗牌。步数再少就做不到；只要步数相同，哪种走法都行。
puzzle-rule-moves = 不能发牌，牌也不会自动收走。
puzzle-rule-rated = 只有第一次尝试计分。走错、用提示或看答案都算没解开。跳过一道残局不扣分。
about-rating = 残局的等级分取决于它的步数，以及模拟玩家在其中出错的频率。分数的尺度来自这些模拟玩家，而不是真人。你的等级分从 1000 起步，一开始变化很快。残局不会影响你的对局统计。
about-drills = 每局结束后，教练都会检查一遍。它发现的每个失误会在第二天再次出现，之后随着你做对，间隔会越来越长。错题保留最近 { $count } 道。
course-title = 学玩育空纸牌和俄罗斯纸牌：{ -site }
course-description = 育空纸牌、俄罗斯纸牌、蝎子纸牌及同类玩法的简短教程。每课讲一个要点，并配有取自真实牌局的局面供你练手。
course-heading = 简短教程
course-introduction = 共 { $count } 课，每课讲一个要点，并配有取自真实牌局的局面供你练手。
lesson-name =
    { $lesson ->
        [buried] 移动被压住的牌
        [parent] 露出上级牌
        [chain] 顺藤摸瓜
        [across] 横移让位
        [space] 腾出空列
        [king] 选对 K
        [covered] 留意压住了什么
        [order] 走对顺序
        [home] 别急着收牌
        [draw] 发牌之前
       *[knot] 解开死结
    }
try-positions = 试解 { $count } 个局面
lesson-done = 已完成
example-from = 取自{ $game }的一个牌局：
try-example = 试一试
