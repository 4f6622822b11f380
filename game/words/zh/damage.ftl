game-set-aside = 有一局存档已损坏，已被搁置。{ $cause }你的统计和其他对局不受影响。
settings-set-aside = 你的设置已损坏，已被搁置。{ $cause }你的对局和统计不受影响。
dealt-set-aside = 已发过的牌局列表无法读取，已被搁置。{ $cause }
results-set-aside =
    { $count ->
        [1] 有一条战绩已损坏，已被搁置。{ $cause }其余统计不受影响。
       *[other] 有 { $count } 条战绩已损坏，已被搁置。其余统计不受影响。
    }
early-moves-damaged = 你最后几步的记录已损坏，无法找回。{ $cause }
early-moves-refused = 你的最后几步没能走成。{ $cause }
newer-records = 你有些记录是由更新的版本保存的，它们会保持原样。
saved-by-newer = 它是由更新版本的{ -site }保存的。
of-unknown-game = 它属于“{ $text }”，当前版本没有这种玩法。
not-a-backup = 它不是{ -site }的备份。
backup-too-large = 它超过了备份的大小上限 { $megabytes } MB。
not-json = 它不是 JSON（第 { $line } 行，第 { $column } 列）。
nested-too-deep = 它的嵌套超过了 { $count } 层。
holds-too-much = 它含有超过 { $records } 条记录或 { $values } 个值。
holds-too-many-moves = 它的步数超过了 { $count } 步。
holds-too-many-lines = 它含有超过 { $count } 条先前的走法路线。
holds-illegal-move = 它的第 { $number } 步不合规则。{ $cause }
field-missing = 它缺少“{ $field }”字段。
field-wrong = 它的“{ $field }”字段不能是“{ $text }”。
field-not-a-list = 它的“{ $field }”字段不是列表。
list-too-long = 它的“{ $field }”超过了 { $count } 项。
entry-damaged = 它的“{ $field }”中第 { $number } 项已损坏。{ $cause }
games-too-long = 其中未完成的对局总共超过了 { $count } 步。
game-damaged = 其中牌局 { $deal } 的对局已损坏。{ $cause }
no-such-deal = 没有编号为 { $deal } 的牌局。
is-empty = 它是空的。
cut-short = 它不完整。
number-too-long = 它含有一个过长的数字。
not-a-record = 它不是由具名字段组成的记录。
past-last-move = 它的当前位置超出了最后一步。
daily-mixed-up = 它把每日挑战和普通对局弄混了。
setup-not-single-moves = 它的起始局面不是单步走法的列表。
of-another-game = 它属于另一种玩法。
in-wrong-place = 它被存在了另一条记录的位置上。
settings-not-a-list = 其中的设置不是名称和值的列表。
