no-database = 此浏览器无法打开你的战绩，所以统计不完整。新的战绩仍会保存。
storage-refused = 你的对局没有在保存：此浏览器的存储空间已满或被禁用。你可以继续玩。
save-a-backup = 保存备份
site-moved = 本站已迁移，这里不会再更新。请在这里保存备份，再到新地址导入。
go-to-new-address = 前往新地址
import-raced = 刚才另一个标签页里有对局在进行。请再试一次。
import = 导入
import-no-room = 浏览器的存储空间已满或被禁用。
import-reading = 正在读取备份…
import-failed = 浏览器无法读取或保存它。
not-imported = 未能导入 { $file }。{ $cause }没有任何改动。
export-incomplete = 文件里缺少你的战绩：浏览器无法打开它们。
file-ready = 文件已准备好。
save-file = 保存文件
paste = 粘贴
not-pasted = 粘贴的文字未能导入。{ $cause }没有任何改动。
records-copied = 记录已复制。请在已安装的应用或另一个浏览器的“统计”中点“粘贴”。
copy-ready = 记录已准备好，可以复制了。
copy-now = 立即复制
copy-refused = 浏览器不允许复制。请改用“导出”。
app-starts-empty = 在浏览器里玩过吗？请在那里的“统计”中复制记录，再粘贴到这里。
clean = 无辅助
play-again = 再玩一次
review-game = 复盘：{ $game }
play-game-again = 再玩一次：{ $game }
reset-one-game = 这会清除{ GAME($variant) }的全部战绩和每日连胜，只有备份才能恢复。这些对局对等级分的影响也会清除。进行中的对局会保留。
reset-all-games = 这会清除所有玩法的全部战绩和每日连胜，只有备份才能恢复。你的对局等级分也会清除。进行中的对局会保留。
reset-done = 战绩已清除。
reset-refused = 浏览器拒绝了操作，所以没有清除任何内容。
trend-spoken = 从 { $first } 到 { $last }
times-title = 获胜用时（分钟）
outcome =
    { $outcome ->
        [won] 胜
        [lost] 负
       *[played_out] 求解器
    }
group-daily = 每日挑战
group-chosen = 指定
won-of = { $won }/{ $played }
trend-title = 胜率（按每 { $count } 局计）
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken = { $band } 分钟：获胜 { $count } 局
total = 合计
total-time =
    { $hours ->
        [0] { $minutes } 分钟
       *[other] { $hours } 小时 { $minutes } 分
    }
achievement =
    { $name ->
        [first] 旗开得胜
        [gold] 金牌到手
        [golden-week] 黄金周
        [month] 习惯成自然
        [hard] 迎难而上
        [flawless] 完美无瑕
        [unbeaten] 所向无敌
        [classics] 经典全胜
        [family] 全家福
        [course] 学成毕业
        [run] 势如破竹
        [rating] 火眼金睛
       *[drills] 吃一堑长一智
    }
achievement-task =
    { $name ->
        [first] 赢下一局。
        [gold] 在每日挑战中赢得一枚金牌。
        [golden-week] 连续 { $goal } 天赢得金牌。
        [month] 保持连胜 { $goal } 天。
        [hard] 不撤销、不求助，赢下一个困难牌局。
        [flawless] 以 100 的准确度无辅助获胜 { $goal } 局。
        [unbeaten] 连胜 { $goal } 局。
        [classics] 在拉什代克纸牌、奎妮纸牌、育空纸牌、俄罗斯纸牌和蝎子纸牌中各赢一局。
        [family] 在全部 { $goal } 种玩法中各赢一局。
        [course] 学完教程的全部 { $goal } 课。
        [run] 连续 { $goal } 道残局都一次解开。
        [rating] 做过至少 20 道残局后，等级分达到 { $goal }。
       *[drills] 纠正自己的 { $goal } 个失误，每个都一次做对。
    }
achievement-progress = { $got }/{ $goal }
achievements-earned = 成就：{ $got }/{ $goal }
achievement-done = 已达成
earned = 你达成了成就“{ achievement }”。
earned-several = 你获得了这些成就：{ LIST($names) }。
imported = 已添加 { LIST($added) }。
nothing-new = 没有新内容：这份备份里的内容这里都已经有了。
new-results = { $count } 条战绩
newer-results = { $count } 条较新的战绩
new-games = { $count } 个未完成的对局
new-given-up = { $count } 个已放弃的对局
new-settings = { $count } 项设置
