mistake-trend =
    { $way ->
        [fewer] 前の{ $before }回から減少
        [more] 前の{ $before }回から増加
       *[same] 前と同じ
    }
game-rating-trend-title = { $count }回のプレイでのレーティング
days-played = 直近{ $all }日のうち{ $count }日プレイしました。
streak-and-best = 連続記録は{ $count }日、最高は{ $best }日です。
key-moves-lately = 最近のプレイでは{ $count }手中{ $found }手を見つけました。
what-a-key-move-is = 決め手とは、つい選びがちなミスを避ける手です。
mistakes-in = 直近{ $count }回のプレイ：
no-mistakes-yet = コーチがミスを見つけると、対応するレッスンとともにここに表示されます。
