import pytest

import game
from game.cards import TEXT
from game.shuffle import deal_number, shuffled_deck

# As PySolFC deals them: the first cards drawn, at each edge of each generator's range.
FIRST_CARDS = [
    ("1", "JD 2D 9H JC 5D"),
    ("31999", "JD JH AD QH KH"),
    ("32000", "7S 4D JS 8D 6D"),
    ("4294967296", "6C 9S AC 4H KH"),
    ("18446744073709551616", "QD 6S QS 5H 4H"),
    ("100000000000000000001", "9C 6H 2D JH 7H"),
    ("ms32000", "QD 8D QS 4H 2C"),
    ("ms2147483647", "9S 2H 7C 5H 4C"),
    ("ms2147483648", "QH QC 2H 6S 2S"),
    ("ms4294967296", "TS 5S 2S TD 3C"),
    ("ms8589934591", "TC 2S JS 5S 4D"),
]
FOURTH_COLUMNS = [
    ("rushdike", "1", "jc kc kh 4C"),
    ("queenie", "1", "JC KC KH 4C"),
    ("yukon", "1", "9h 5h 5s 3C AC TH 8S 6S"),
    ("russian-solitaire", "1", "9h 5h 5s 3C AC TH 8S 6S"),
    ("moosehide", "1", "9h 5h 5s 3C AC TH 8S 6S"),
    ("alaska", "1", "9h 5h 5s 3C AC TH 8S 6S"),
    ("roslin", "1", "9h 5h 5s 3C AC TH 8S 6S"),
    ("odessa", "1", "jc 9s ks 4C 7S 2C 8D 6S"),
    ("brisbane", "1", "9h 5h 5s 4C 7S JH 3D"),
    ("queensland", "1", "9h 5h 5s 4C 7S JH 3D"),
    ("geoffrey", "1", "JC 5S QD QH TH QS 6H"),
    ("chinese-discipline", "1", "jc 9s ks 4C 7S JH 3D"),
    ("chinese-solitaire", "1", "jc 9s ks 4C 7S JH 3D"),
    ("russian-point", "1", "9h 5h 5s kh 2s ks AS"),
]


@pytest.mark.parametrize(("deal", "cards"), FIRST_CARDS)
def test_a_number_gives_pysolfcs_deck(deal, cards):
    assert [TEXT[card] for card in shuffled_deck(deal)[:5]] == cards.split()


@pytest.mark.parametrize(("slug", "deal", "column"), FOURTH_COLUMNS)
def test_each_opening_is_pysolfcs(slug, deal, column):
    assert game.deal(slug, deal).to_dict()["tableau"][3] == column.split()


@pytest.mark.parametrize(
    ("pasted", "number"),
    [
        (12345, "12345"),
        (" #00000000000000012345 ", "12345"),
        ("#MS32000", "ms32000"),
        ("ms123", "123"),
        ("1,234,567", "1234567"),
        ("1.234.567", "1234567"),
        ("12\u00a0345", "12345"),
        ("00000-00000-00001-23456", "123456"),
        ("9" * 64, "9" * 64),
    ],
)
def test_numbers_are_read_as_players_paste_them(pasted, number):
    assert deal_number(pasted) == number
    assert game.deal("yukon", pasted) == game.deal("yukon", number)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (0, "zero"),
        ("ms000", "zero"),
        (-4, "negative"),
        ("#-4", "negative"),
        ("", "empty"),
        ("twelve", "not a deal number"),
        ("1e5", "not a deal number"),
        ("1.5", "not a deal number"),
        ("2.0", "not a deal number"),
        ("3-5", "not a deal number"),
        ("1.234.56", "not a deal number"),
        ("\u0661\u0662", "not a deal number"),
        ("1" * 65, "64 digits"),
        pytest.param(10**5000, "64 digits", id="huge"),
        ("ms8589934592", "end at"),
        (1.5, "whole number"),
        (True, "whole number"),
        (None, "whole number"),
    ],
)
def test_other_input_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(game.GameError, match=cause):
        game.deal("yukon", pasted)


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(game.GameError, match=r"klondike.*rushdike, queenie"):
        game.deal("klondike", 1)
