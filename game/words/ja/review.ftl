review-stopped = 分析が止まりました。

verdict-heading =
    { $verdict ->
        [working] 分析中…
        [luck] 不運でした
        [mistake] ミスがありました
        [not-lost] まだ負けていません
        [won] クリアしました
        [played-out] ソルバーがクリア
       *[unsure] わかりません
    }
mistakes-to-learn-from = 学べるミスが{ $count }回
verdict-pending = 運だったのでしょうか、それともミスでしょうか？
verdict-never-winnable = このディールは、すべてのカードがわかっていても誰にもクリアできないものでした。
verdict-not-lost = やめた局面からは、まだクリアできました。
verdict-unproven = どの手で勝負が決まったのか、探索では証明できませんでした。
verdict-losing-move = { $number }手目の「{ move-subject }」で負けが決まりました。
verdict-luck = 見えていた範囲では、明らかに良い手はほかにありませんでした。
verdict-advised = コーチが示した手なので、あなたのせいではありません。
verdict-unsure = それを見抜けたかどうかは、探索では判断できませんでした。
solver-found-no-win = { $moves }手かかりました。ソルバーは勝ち筋を1つも見つけられませんでした。
solver-takes = { $moves }手かかりました。すべてのカードが見えるソルバーなら{ $count }手です。

reason-space =
    { $seen ->
        [hidden] まだ見えていなかった{ $card }に、その空き列が必要だったかもしれません。
       *[shown] その空き列は{ $card }に必要でした。
    }
reason-uncovers = そこへ動かすと{ $card }が空きます。
reason-turns-up = そこへ動かすと{ $column }列目のカードが表になります。
reason-cell =
    { $seen ->
        [hidden] まだ見えていなかった{ $card }に、そのセルが必要だったかもしれません。
       *[shown] そのセルは{ $card }に必要でした。
    }
reason-parent =
    { $seen ->
        [hidden] { $onto }をふさいでしまいました。まだ見えていなかった{ $card }に必要だったかもしれません。
       *[shown] { $card }に必要だった{ $onto }をふさいでしまいました。
    }
reason-twins-parent = もう1枚の{ $card }に必要な{ $onto }をふさぎました。
reason-other-twin = 動かしたカードではなく、もう1枚の{ $card }のことです。
reason-cover =
    { $how ->
        [cell] 先にセルに置く必要があった{ $card }をふさいでしまいました。
       *[home] 先に組札に上げる必要があった{ $card }をふさいでしまいました。
    }
reason-home =
    { $seen ->
        [hidden] { $card }を組札に上げるのが早すぎました。まだ見えていなかった{ LIST($cards) }に必要だったかもしれません。
       *[shown] { $card }を組札に上げるのが早すぎました。{ LIST($cards) }の置き場所として必要でした。
    }
reason-handle = { $card }を組札に上げるのが早すぎました。ほかのカードを運び出すのに必要でした。
reason-draw = 山札を引くのが早すぎました。{ $first }
reason-order = 順番が違いました。{ $first }
reason-no-answer = 明らかに安全な手はほかにありましたが、このカードの並びでは、その先に勝ち筋は見つかりませんでした。
reason-blocked = 後で必要になる手「{ move-subject }」ができなくなりました。
reason-instead =
    { $how ->
        [home] 代わりに{ $card }を組札に上げる必要がありました。
        [run] 代わりに{ $card }を並びごと組札に上げる必要がありました。
        [cell] 代わりに{ $card }をセルに置く必要がありました。
        [onto] 代わりに{ $card }を{ $onto }に重ねる必要がありました。
       *[other] 代わりに{ $card }を空き列に動かす必要がありました。
    }
had-to-go =
    { $how ->
        [home] 先に{ $card }を組札に上げる必要がありました。
        [run] 先に{ $card }を並びごと組札に上げる必要がありました。
        [cell] 先に{ $card }をセルに置く必要がありました。
        [onto] 先に{ $card }を{ $onto }に重ねる必要がありました。
       *[other] 先に{ $card }を空き列に動かす必要がありました。
    }
reason-safer =
    { $how ->
        [draw] 先に山札を引くほうが安全でした。
        [redeal] 先に捨て札を山札に戻すほうが安全でした。
        [home] 先に{ $card }を組札に上げるほうが安全でした。
        [run] 先に{ $card }を並びごと組札に上げるほうが安全でした。
        [cell] 先に{ $card }をセルに置くほうが安全でした。
        [onto] 先に{ $card }を{ $onto }に重ねるほうが安全でした。
       *[other] 先に{ $card }を空き列に動かすほうが安全でした。
    }
mistake-kind =
    { $kind ->
        [king] Kの選び間違い
        [space] 空きの使い切り
        [covered] カードをふさいだ
        [home] 組札への上げ急ぎ
        [draw] 山札の引き急ぎ
       *[order] 順番の間違い
    }

accuracy = 正確度
accuracy-scale = 100点満点
accuracy-of = 正確度{ $accuracy }
accuracy-pending = 計算中…
mistake-count =
    { $count ->
        [0] ミスなし
       *[other] ミス{ $count }回
    }
key-move-count = 決め手：{ $found }/{ $count }
key-moves-found = 決め手{ $count }手のうち{ $found }手を見つけました。
accuracy-trend-title = 正確度（{ $count }プレイの平均）
accuracy-trend-spoken = 正確度は{ $first }から{ $last }になりました。

listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] 危険
        [unlucky] 不運
        [advised] 助言あり
        [lost] 敗因
        [hopeless] 手遅れ
        [key] 決め手
       *[fine] 問題なし
    }

step-won = クリアです。
step-stopped = プレイはここで止まりました。
step-move = { $number }手目：{ move-subject }。
step-key = 決め手です！「{ move-subject }」というわなを避けました。
had-you-played-it = もし指していたら：
step-risky = 少し危険な手でした。勝てる見込みは、最善手の場合の{ $kept }%でした。
step-advised = コーチが示した手なので、減点はしません。
step-hopeless = もう勝ち筋は残っていませんでした。
find-better = もっと良い手を見つけられますか？
not-a-mistake = その手はミスではありませんでした。
tried =
    { $outcome ->
        [found] お見事！
        [same] それは実際に選んだ手です。別の手を試しましょう。
        [idle] 同じカードを別の空いた場所に移すだけの手です。別の手を試しましょう。
        [postpones] 悪い手ではありませんが、後で同じ選択が待っています。別の手を試しましょう。
        [unlucky] 見えていた範囲では同じくらい良い手ですが、ここでは別の手が勝ちます。別の手を試しましょう。
       *[missed] 最善手には及びません。別の手を試しましょう。
    }
why-not =
    { $verdict ->
        [mistake] それはミスになります。
        [risky] 最善手より少し危険です。
        [fine] 見えていた範囲では、明らかに優れた手はありません。
       *[unsure] 探索ではこの手の良し悪しがわかりませんでした。
    }
why-not-figures = クリア可能な{ $worlds }通りの配置のうち、この手は{ $kept }通り、あなたの手は{ $played }通りを残します。
why-not-hindsight =
    { $outcome ->
        [winnable] 実際のカードでは、勝ち筋が残ります。
       *[unwinnable] 実際のカードでは、負けになります。
    }
already-lost = 実際のカードでは、この時点ですでに負けが決まっていました。

better-move =
    { $how ->
        [draw] 山札を引くほうが良い手でした。
        [redeal] 捨て札を山札に戻すほうが良い手でした。
        [home] { $card }を組札に上げるほうが良い手でした。
        [run] { $card }を並びごと組札に上げるほうが良い手でした。
        [cell] { $card }をセルに置くほうが良い手でした。
        [a-space] { $card }を空き列に動かすほうが良い手でした。
        [the-space] { $card }を空き列に動かすほうが良い手でした。
       *[onto] { $card }を{ $onto }に重ねるほうが良い手でした。
    }
better-by =
    { $worlds ->
        [1] この手なら勝ち筋が残りますが、あなたの手では残りませんでした。
       *[other] 見えないカードの配置のうちクリア可能な{ $worlds }通りで比べると、この手は{ $best }通り、あなたの手は{ $played }通りでクリアできます。
    }
better-ends =
    { $outcome ->
        [winnable] これでクリアできます。
       *[lost] こちらのほうが安全でしたが、実際のカードではその先に勝ち筋は見つかりませんでした。
    }
win-began = すべてのカードがわかっていれば、勝ち筋は別の手「{ move-subject }」から始まりました。
nothing-gave-it-away = 盤面からそれを知る手がかりはありませんでした。
winning-line = 勝ち筋
better-line = よりよい手順
line-step = { $line }（{ $number }/{ $count }）：
between-columns = { $source }列目から{ $target }列目への手のことです。
own-line-goes-on = あなたの手順：{ move-subject }。
own-line-stopped = あなたの手順はすでに終わっています。
difference-turns-up =
    { $proof ->
        [proven] ここで{ $card }が表になります。あなたの手のあとでは、二度と表にできませんでした。
       *[seen] ここで{ $card }が表になります。あなたの手順では裏のままでした。
    }
difference-goes-home =
    { $proof ->
        [proven] ここで{ $card }が組札に上がります。あなたの手のあとでは、もう不可能でした。
       *[seen] ここで{ $card }が組札に上がります。あなたの手順では上がりませんでした。
    }
