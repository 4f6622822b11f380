import pytest

import game
from game.rules.cards import TEXT
from game.rules.shuffle import deal_number, shuffled_deck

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
# Deal 1 as PySolFC lays it out: the columns, then the stock, waste and cells.
OPENINGS = {
    "rushdike": (
        "QH 7hTS 5d9s5C jckckh4C 9hkdqcks3C 2d5had2sqdAH jd7c5s3h9djsAS",
        "4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
    ),
    "queenie": (
        "QH 7HTS 5D9S5C JCKCKH4C 9HKDQCKS3C 2D5HAD2SQDAH JD7C5S3H9DJSAS",
        "4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
    ),
    "yukon": (
        "3D jdASQHTD7D8C 2d7cAH4H4S6DTC 9h5h5s3CACTH8S6S jckdad3h4C4D8H8D9C 5dkcqc2s9d5C7S2CQS2H 7h9skhksqdjsTS3SJH6C6H",
        "",
    ),
    "russian-solitaire": (
        "3D jdASQHTD7D8C 2d7cAH4H4S6DTC 9h5h5s3CACTH8S6S jckdad3h4C4D8H8D9C 5dkcqc2s9d5C7S2CQS2H 7h9skhksqdjsTS3SJH6C6H",
        "",
    ),
    "moosehide": (
        "3D jdASQHTD7D8C 2d7cAH4H4S6DTC 9h5h5s3CACTH8S6S jckdad3h4C4D8H8D9C 5dkcqc2s9d5C7S2CQS2H 7h9skhksqdjsTS3SJH6C6H",
        "",
    ),
    "alaska": (
        "3D jdASQHTD7D8C 2d7cAH4H4S6DTC 9h5h5s3CACTH8S6S jckdad3h4C4D8H8D9C 5dkcqc2s9d5C7S2CQS2H 7h9skhksqdjsTS3SJH6C6H",
        "",
    ),
    "roslin": (
        "3D jdASQHTD7D8C 2d7cAH4H4S6DTC 9h5h5s3CACTH8S6S jckdad3h4C4D8H8D9C 5dkcqc2s9d5C7S2CQS2H 7h9skhksqdjsTS3SJH6C6H",
        "",
    ),
    "odessa": (
        "jd5hkhAS4H3D 2dkd3hAHACTH6D8C 9hkc2s3C4D8H8STC jc9sks4C7S2C8D6S 5d5s9d5C3SJHQS9C 7hadqdTSTD7D6C2H 7cqcjsQH4S6H",
        "",
    ),
    "brisbane": (
        "AS4HTH8D9C jdAHAC8HQS2H 2d7c3C4D2C6C6H 9h5h5s4C7SJH3D jckdad3h5C3S7D8C 5dkcqc2s9dTSTD6DTC 7h9skhksqdjsQH4S8S6S",
        "",
    ),
    "queensland": (
        "AS4HTH8D9C jdAHAC8HQS2H 2d7c3C4D2C6C6H 9h5h5s4C7SJH3D jckdad3h5C3S7D8C 5dkcqc2s9dTSTD6DTC 7h9skhksqdjsQH4S8S6S",
        "",
    ),
    "geoffrey": (
        "JDKD2S4C3S6D6S 2DKCKS5CTD8S9C 9H9S9DTS4S8D2H JC5SQDQHTHQS6H 5dadjs4h8H6C 7hqcasac2C3D "
        "7ckhah4dJH8C 5h3h3c7s7DTC",
        "",
    ),
    "chinese-discipline": (
        "JD5HKHAS4HTH8D 2DKD3HAHAC8HQS 9HKC2S3C4D2C6C jc9sks4C7SJH3D 5d5s9d5c3S7D8C 7hadqdtstd6DTC 7cqcjsqh4s8s6S",
        "9C2H6H",
    ),
    "chinese-solitaire": (
        "JD5HKHAS4HTH8D 2DKD3HAHAC8HQS 9HKC2S3C4D2C6C jc9sks4C7SJH3D 5d5s9d5c3S7D8C 7hadqdtstd6DTC 7cqcjsqh4s8s6S",
        "9C2H6H",
    ),
    "russian-point": (
        "9D jd7hQD 2d7c9sqcJS 9h5h5skh2sksAS jckdad3hAH 5dkc3C 4C",
        "5CTSQH4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
    ),
    "scorpion": (
        "jd5hkhAS4HTH8D 2dkd3hAHAC8HQS 9hkc2s3C4D2C6C jc9sks4C7SJH3D 5D5S9D5C3S7D8C 7HADQDTSTD6DTC 7CQCJSQH4S8S6S",
        "9C2H6H",
    ),
    "wasp": (
        "jd5hkhAS4HTH8D 2dkd3hAHAC8HQS 9hkc2s3C4D2C6C jc9sks4C7SJH3D 5D5S9D5C3S7D8C 7HADQDTSTD6DTC 7CQCJSQH4S8S6S",
        "9C2H6H",
    ),
    "scorpion-ii": (
        "jd5hkhAS4HTH8D 2dkd3hAHAC8HQS 9hkc2s3C4D2C6C JC9SKS4C7SJH3D 5D5S9D5C3S7D8C 7HADQDTSTD6DTC 7CQCJSQH4S8S6S",
        "9C2H6H",
    ),
    "kiev": (
        "jd5hkhAS 2dkd3hAH 9hkc2s3C jc9sks4C 5d5s9d5C 7hadqdTS 7cqcjsQH",
        "4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
    ),
    "sevastopol": (
        "jd5hKS 2dkdkh9D 9hkcQD jc9s3hJS 5d5sAS 7had2sAH 7cqc3C",
        "4C5CTSQH4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
    ),
    "dnieper": (
        "jd5hkhAS 2dkd3hAH 9hkc2s3C jc9sks4C 5d5s9d5C 7hadqdTS 7cqcjsQH",
        "4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
    ),
    "yukon-cells": (
        "3D jdASQHTD7D8C 2d7cAH4H4S6DTC 9h5h5s3CACTH8S6S jckdad3h4C4D8H8D9C 5dkcqc2s9d5C7S2CQS2H 7h9skhksqdjsTS3SJH6C6H",
        "",
    ),
    "russian-cell": (
        "3D jdASQHTD7D8C 2d7cAH4H4S6DTC 9h5h5s3CACTH8S6S jckdad3h4C4D8H8D9C 5dkcqc2s9d5C7S2CQS2H 7h9skhksqdjsTS3SJH6C6H",
        "",
    ),
    "yukonic-plague": (
        "3D qcqd5C8C khjsTS7STC 3hasQH3S8H6S 2sah4HTD2C6D9C ks3cAC4SJH8SQS2H 9d4c4DTH7D8D6C6H",
        "JD2D9HJC5D7H7C5HKDKC9S5SAD",
    ),
    "three-blind-mice": (
        "JD9SJS4D6D 2D5SAS7S8S 9HADAH3S8D JCQC3CTDQS 5DKH4C4S6C 7H3H5CTH3D 7C2STS8H8C 5hksqh2CTC kd9d4hJH6S kcqdac7D9C",
        "2H 6H",
    ),
    "ten-across": (
        "JD9SJS4D6D 2d5SAS7S8S 9hadAH3S8D jcqc3cTDQS 5dkh4c4s6C 7h3h5cth3D 7c2sts8H8C 5hksQH2CTC kd9D4HJH6S KCQDAC7D9C",
        "2H 6H",
    ),
    "panopticon": (
        "jdKD2S4C3S6D 2dkcKS5CTD8S 9h9s9dTS4S8D jc5sqdqhTHQS 5dadjs4h8H6C 7hqcasAC2C3D 7ckhAH4DJH8C 5h3H3C7S7DTC",
        "6S 9C 2H 6H",
    ),
    "australian-patience": (
        "JD5HKHAS 2DKD3HAH 9HKC2S3C JC9SKS4C 5D5S9D5C 7HADQDTS 7CQCJSQH",
        "AC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H 4H",
    ),
    "raw-prawn": (
        "JD5HKHAS 2DKD3HAH 9HKC2S3C JC9SKS4C 5D5S9D5C 7HADQDTS 7CQCJSQH",
        "AC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H 4H",
    ),
    "canberra": (
        "JD5HKHAS 2DKD3HAH 9HKC2S3C JC9SKS4C 5D5S9D5C 7HADQDTS 7CQCJSQH",
        "AC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H 4H",
    ),
    "tasmanian-patience": (
        "JD5HKHAS 2DKD3HAH 9HKC2S3C JC9SKS4C 5D5S9D5C 7HADQDTS 7CQCJSQH",
        "7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H 4HAC4D",
    ),
    "double-yukon": (
        "8HQH9CJDKS3D 3dTH9S9DTC5D2C 5hjdAH2SJSAHTSKH jcasjsJCQH4DQSQD5D kh8cqcac4H3C5C2C7S3H "
        "5s6c4h7c7d7HAS6C9H6D2D 5h6hkd2h9s2dQS4SAD3HTS4C kctc2had8h6h2sQCKSJH7SKD5S "
        "kc8dtd9hjhth3s7d7C6D6S5CQD6S 8d4c8s8s4d8c9c4s3STD3C9D7HAC",
        "",
    ),
    "double-russian-solitaire": (
        "8HQH9CJDKS3D 3dTH9S9DTC5D2C 5hjdAH2SJSAHTSKH jcasjsJCQH4DQSQD5D kh8cqcac4H3C5C2C7S3H "
        "5s6c4h7c7d7HAS6C9H6D2D 5h6hkd2h9s2dQS4SAD3HTS4C kctc2had8h6h2sQCKSJH7SKD5S "
        "kc8dtd9hjhth3s7d7C6D6S5CQD6S 8d4c8s8s4d8c9c4s3STD3C9D7HAC",
        "",
    ),
}
# How many different sequences of one move, two moves and so on deal 1 allows.
MOVE_TREES = {
    "rushdike": [5, 21, 78, 269],
    "queenie": [9, 83, 766, 7025],
    "yukon": [4, 18, 87, 437],
    "russian-solitaire": [3, 10, 35, 125],
    "moosehide": [8, 68, 638, 6428],
    "alaska": [7, 48, 342, 2516],
    "roslin": [13, 169, 2222, 29483],
    "odessa": [3, 7, 13, 21],
    "brisbane": [10, 137, 2022, 31270],
    "queensland": [2, 4, 6, 6],
    "geoffrey": [5, 26, 136, 693],
    "chinese-discipline": [9, 78, 647, 5240],
    "chinese-solitaire": [9, 134, 2004, 31797],
    "russian-point": [4, 12, 32, 106],
    "scorpion": [6, 29, 123],
    "wasp": [6, 66, 681],
    "scorpion-ii": [6, 31, 151],
    "kiev": [3, 7, 19],
    "sevastopol": [1, 3, 8],
    "dnieper": [3, 8, 25],
    "yukon-cells": [18, 244, 2427],
    "russian-cell": [17, 206, 1639],
    "yukonic-plague": [6, 32, 157],
    "three-blind-mice": [8, 64, 514],
    "ten-across": [5, 23, 100],
    "panopticon": [4, 27, 226],
    "australian-patience": [6, 34, 186],
    "raw-prawn": [6, 34, 186],
    "canberra": [6, 34, 186],
    "tasmanian-patience": [6, 33, 170],
    "double-yukon": [21, 441, 9231],
    "double-russian-solitaire": [10, 99, 972],
}


@pytest.mark.parametrize(("deal", "cards"), FIRST_CARDS)
def test_a_number_gives_pysolfcs_deck(deal, cards):
    assert [TEXT[card] for card in shuffled_deck(deal)[:5]] == cards.split()


@pytest.mark.parametrize("slug", game.GAMES)
def test_each_opening_is_pysolfcs(slug):
    opening = game.deal(slug, 1).to_dict()
    columns = " ".join("".join(column) for column in opening["tableau"])
    beside = [opening["stock"], opening.get("waste", []), *opening.get("cells", [])]
    assert (columns, " ".join("".join(pile) for pile in beside if pile)) == OPENINGS[slug]


def count_sequences(position, length):
    moves = position.legal_moves()
    if length == 1:
        return len(moves)
    return sum(count_sequences(position.play(move), length - 1) for move in moves)


@pytest.mark.parametrize("slug", game.GAMES)
def test_the_tree_of_moves_keeps_its_size(slug):
    start = game.deal(slug, 1)
    sizes = MOVE_TREES[slug]
    assert [count_sequences(start, length + 1) for length in range(len(sizes))] == sizes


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
        ("\uff03\uff11\uff12\uff13", "123"),  # As a Japanese keyboard types them.
        ("\uff2d\uff33\u3000\uff14\uff10\uff0c\uff10\uff10\uff10", "ms40000"),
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
