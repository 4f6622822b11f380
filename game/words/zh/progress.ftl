mistake-trend =
    { $way ->
        [fewer] 比之前的 { $before } 次少
        [more] 比之前的 { $before } 次多
       *[same] 和之前一样
    }
game-rating-trend-title = 最近 { $count } 局的等级分
days-played = 最近 { $all } 天里，你玩了 { $count } 天。
streak-and-best = 你的连胜是 { $count } 天，最高 { $best } 天。
key-moves-lately = 最近几局中，{ $count } 个里你找到了 { $found } 个。
what-a-key-move-is = 关键步能避开诱人的失误。
mistakes-in = 最近 { $count } 局中：
no-mistakes-yet = 教练在你的对局中发现失误后，会连同相应的课程显示在这里。
