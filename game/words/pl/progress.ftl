mistake-trend =
    { $way ->
        [fewer] Mniej: wcześniej { $before }
        [more] Więcej: wcześniej { $before }
       *[same] Tyle samo co wcześniej
    }
game-rating-trend-title =
    { $count ->
        [one] Twój ranking po { $count } partii
        [few] Twój ranking po { $count } partiach
        [many] Twój ranking po { $count } partiach
       *[other] Twój ranking po { $count } partiach
    }
days-played = Dni z grą: { $count } z ostatnich { $all }.
streak-and-best = Twoja seria to { $count }, a najlepsza to { $best }.
key-moves-lately = Znalezione w ostatnich partiach: { $found } z { $count }.
what-a-key-move-is = Kluczowy ruch pozwala uniknąć kuszącego błędu.
mistakes-in =
    { $count ->
        [one] W twojej ostatniej partii:
        [few] W twoich ostatnich { $count } partiach:
        [many] W twoich ostatnich { $count } partiach:
       *[other] W twoich ostatnich { $count } partiach:
    }
no-mistakes-yet = Gdy trener znajdzie błąd w twoich partiach, pojawi się on tutaj wraz z lekcją.
