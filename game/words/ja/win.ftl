win-time = タイム
win-moves = 手数
first-win = 初クリア
new-best = ベスト更新！
your-best = ベスト { $value }
friends-figure = 友だち { $value }
par = 基準{ $moves }手
reply = 返信

you-won = クリア！
daily-won = デイリークリア！
solver-won = ソルバーがクリア
clean-win = 「元に戻す」もヒントもなしの自力クリアです。
you-used = { LIST($help) }使いました。
medal =
    { $medal ->
        [gold] 金メダル
        [silver] 銀メダル
        [bronze] 銅メダル
       *[none] メダルなし
    }
undo-forgiven = このディールは「元に戻す」が必要な場合があるため、使っても金メダルに影響しません。
win-was-shown =
    { $kind ->
        [daily] ソルバーに手を教わったため、メダルはなく、ベスト記録にもなりません。連続記録は続きます。
       *[other] ソルバーに手を教わったため、ベスト記録にはなりません。
    }
win-was-watched = このディールの勝ち方を見たため、ベスト記録にはなりません。
helped-before = 以前のゲームで、このディールの手助けを受けています。
friends-medal =
    { $medal ->
        [gold] 友だちは金メダル🥇でした。
        [silver] 友だちは「元に戻す」か「最初から」を使い、銀メダル🥈でした。
        [bronze] 友だちはコーチの手助けを受け、銅メダル🥉でした。
       *[none] 友だちはソルバーに手を教わりました。
    }
friend-practised = 友だちのクリアは練習でのものです。
friend-used = 友だちは{ LIST($help) }使いました。
undos = 「元に戻す」を{ $count }回
restarts = 「最初から」を{ $count }回
hints = ヒントを{ $count }回
beat-friend = { $count }手差で友だちに勝ちました！
friend-took-fewer = 友だちのほうが{ $count }手少なくクリアしました。
tied-with-friend = 友だちと同じ手数でした。
saved-the-game = この局面を救いました！
win-by-solver = ソルバーが最後まで進めたプレイは、クリアに数えません。
win-in-practice = 練習は統計に入りません。
win-erased = この成績は統計と一緒に消去されました。
win-again = このプレイの結果は記録済みのため、今回のクリアは成績に入りません。
panel-won = このディールは、仮想プレイヤー{ $count }人中{ $wins }人がクリアしました。
game-rating-moved =
    { $outcome ->
        [won] レーティングが{ $change }上がり、{ $rating }になりました。
        [mistake] 負けにつながるミスのため、レーティングが{ $change }下がり、{ $rating }になりました。
        [helped] コーチの手助けを受けたため、レーティングが{ $change }下がり、{ $rating }になりました。
       *[gave-up] まだクリアできる状態であきらめたため、レーティングが{ $change }下がり、{ $rating }になりました。
    }
game-rating-stays = レーティングは{ $rating }のままです。
rating-is-new = 最初のうちは大きく動きます。
not-rated =
    { $outcome ->
        [luck] 不運な一手で負けたため、このプレイはレーティングに反映されません。
        [left] 序盤でやめたため、このプレイはレーティングに反映されません。
        [again] レーティングに反映されるのは、各ディールの最初の挑戦だけです。
       *[unsure] 振り返りで判定できないため、このプレイはレーティングに反映されません。
    }
