-site = ユーコンソリティア

level-name =
    { $level ->
        [matched] おまかせ
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [winnable] クリア可能
       *[any] ランダム
    }

go-back = 再開
link-to-no-game = そのリンクは、ここにあるゲームのものではありません。
no-such-name = その名前のゲームはありません。
dealing = 難易度に合うディールを探しています…

game-of-the-day = 今日のゲーム
your-progress = あなたの上達
rating-now = レーティング { $rating }
rating-lately =
    { $way ->
        [up] 最近{ $change }上昇
        [down] 最近{ $change }下降
       *[level] 最近は横ばい
    }
drills-waiting = ドリル：{ $count }

daily-state =
    { $state ->
        [started] 途中
       *[won] クリア
    }
badge-spoken = { $month }のバッジ
daily-heading = { GAME($variant) }のデイリー
play-today = 今日（{ DAY($day) }）のディールで遊ぶ
won-today = 今日はクリア済み。もう一度開く
daily-rating =
    { $level ->
        [winnable] 運や「元に戻す」が必要な場合あり · 基準{ $par }手
       *[other] { level-name } · 基準{ $par }手
    }
streak-of-days = { $count }日連続
streak-rule = 毎日どれかのデイリーかデイリーパズルをクリアすると、連続記録になります。
open-streak = { $count }日連続、まだ継続可能
streak-is-open = 連続記録はまだ続けられます。{ DAY($day) }のデイリーを今日中にクリアしましょう。
yesterdays-daily = これは昨日のデイリーです。今日中にクリアすれば連続記録に加わります。
daily-stakes = 自力クリアなら金メダルです。「元に戻す」を使うと逃すことがあり、ヒントを使うと必ず逃します。
todays-instead = 今日の分をプレイ
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }。{ medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }、クリア
        [late] { DAY($day, year: "always") }、後日クリア
        [started] { DAY($day, year: "always") }、途中
       *[none] { DAY($day, year: "always") }
    }

level-promise =
    { $level ->
        [easy] 無理のない手を選べば、ほぼクリアできます。
        [medium] 見えているカードだけで考えるヒントに従えば、手を戻さずにクリアできます。
        [hard] ヒントに従えばクリアできますが、油断すると負けます。
        [winnable] クリアできますが、「元に戻す」が必要かもしれません。
       *[any] 無作為に配ります。クリアできないこともあります。
    }
fair-promise =
    { $level ->
        [matched] レーティングに合ったディールを選びます。
        [easy] 無理のない手を選べば、ほぼクリアできます。
        [medium] 少し注意が必要です。運で負けることはあまりありません。
       *[hard] 油断するとよく負けますが、運で負けることはあまりありません。
    }
level-dealt = { level-name }：{ $promise }
level-ran-out = 選んだレベルの新しいディールがまだないため、いちばん近いものを配りました。

title =
    { $group ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [winnable] クリア可能
        [any] ランダム
       *[chosen] 番号指定
    }
title-glimpse = 友だちから
title-rescue = レスキュー
title-practice = 練習
title-challenge = チャレンジ
title-rated-today = デイリー · { level-name }
title-rated-daily = デイリー { DAY($day) } · { level-name }
title-unproven-daily = デイリー { DAY($day) }（未証明）

caution-daily-practice = これはデイリーの練習です。クリアしても成績には入りません。
caution-practice = これは練習です。クリアしても成績には入りません。
caution-finished = このプレイの結果は記録済みです。改めてクリアしても成績には入りません。
caution-solver = ソルバーが動かした手があります。その手を元に戻さない限り、クリアしても成績には入りません。
caution-given-up = ギブアップしたプレイです。1手動かすと負けが取り消されます。
caution-helped-before = このディールでは以前に手助けを受けているため、自力クリアにはなりません。
caution-luck =
    { $level ->
        [winnable] このデイリーはクリアできますが、運や「元に戻す」が必要かもしれません。今回は手を戻しても金メダルに影響しません。
       *[any] このデイリーはクリアできないかもしれません。勝ち筋は見つかっていません。
    }
caution-luck-and-late = { $luck }{ caution-late }
caution-late = これは過去のデイリーです。クリアは成績に入りますが、連続記録には加わりません。

game-name =
    { $kind ->
        [daily] デイリー { DAY($day) }
        [practice] 練習 #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }のデイリー（{ DAY($day) }）
        [practice] { GAME($variant) } #{ $deal }（練習）
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] { DAY($day) }のデイリーに戻る
        [practice] #{ $deal }の練習に戻る
       *[deal] #{ $deal }に戻る
    }
game-paused =
    { $kind ->
        [daily] { DAY($day) }のデイリーは一時停止中です。
        [practice] #{ $deal }の練習は一時停止中です。
       *[deal] #{ $deal }のプレイは一時停止中です。
    }
gave-up =
    { $kind ->
        [daily] { DAY($day) }のデイリーをギブアップしました。
        [practice] #{ $deal }の練習をギブアップしました。
       *[deal] #{ $deal }をギブアップしました。
    }
given-up-elsewhere =
    { $kind ->
        [daily] { DAY($day) }のデイリーは、別のタブか端末でギブアップされました。
        [practice] #{ $deal }の練習は、別のタブか端末でギブアップされました。
       *[deal] #{ $deal }は、別のタブか端末でギブアップされました。
    }
game-opened = { game-full-name }。
back-at-start = 最初に戻りました。
go-back-to-move = { $number }手目に戻る
unfinished =
    { $state ->
        [earlier] 以前の挑戦 · { moves }
        [lost] ギブアップ · { moves }
       *[playing] 一時停止中 · { moves }
    }
