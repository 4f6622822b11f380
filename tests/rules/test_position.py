import pytest
from hypothesis import given

import game
from game.rules.automatic import followers
from game.rules.history import History, read_turns, write_turns
from tests.positions import DECK, RANKS, table, walks

# The rules again, from their description: steps in rank, pairs of suits, and what fills a space.
IN_SUIT, COLOURS = ("CC SS HH DD", "CH CD SH SD HC HS DC DS")
OTHER_SUITS = f"{COLOURS} CS SC HD DH"
DESCRIBED = {
    **dict.fromkeys(
        ["rushdike", "russian-solitaire", "odessa", "geoffrey", "russian-point"],
        ((1,), IN_SUIT, "K"),
    ),
    **dict.fromkeys(["queenie", "yukon", "chinese-discipline"], ((1,), COLOURS, "K")),
    "moosehide": ((1,), OTHER_SUITS, "K"),
    "alaska": ((1, -1), IN_SUIT, "K"),
    "roslin": ((1, -1), COLOURS, "K"),
    "brisbane": ((1,), f"{OTHER_SUITS} {IN_SUIT}", RANKS),
    "queensland": ((1,), IN_SUIT, RANKS),
    "chinese-solitaire": ((1,), COLOURS, RANKS),
    **dict.fromkeys(["wasp", "kiev", "sevastopol", "raw-prawn"], ((1,), IN_SUIT, RANKS)),
    "dnieper": ((1, -12), IN_SUIT, RANKS),
    **dict.fromkeys(["yukon-cells", "yukonic-plague", "double-yukon"], ((1,), COLOURS, "K")),
}
RUNS = [
    "scorpion",
    "wasp",
    "scorpion-ii",
    "kiev",
    "sevastopol",
    "dnieper",
    "three-blind-mice",
    "ten-across",
]
PASSES = {"australian-patience": 1, "raw-prawn": 1, "canberra": 2, "tasmanian-patience": 99}
WITH_CELLS = ["yukon-cells", "russian-cell", "ten-across", "panopticon"]


def obvious_moves(position):
    slug, data = position.rules.slug, position.to_dict()
    steps, suits, space = DESCRIBED.get(slug, ((1,), IN_SUIT, "K"))
    back = slug in (*PASSES, "panopticon")
    piles = {"w": data.get("waste", [])}
    for letter, key in (("t", "tableau"), ("c", "cells"), ("f", "foundations")):
        piles |= {f"{letter}{n}": pile for n, pile in enumerate(data.get(key, []), 1)}
    again = piles["w"] and data["redeals"] + 1 < PASSES[slug]
    moves = ["deal"] if data["stock"] or again else []

    def takes(target, cards):
        card, landing = cards[0], piles[target]
        if target[0] == "t" and landing:
            step = RANKS.index(landing[-1][0]) - RANKS.index(card[0])
            return step in steps and card[1] + landing[-1][1] in suits.split()
        if target[0] == "f" and slug in RUNS:
            return cards == [rank + card[1] for rank in RANKS[::-1]]
        if target[0] == "f":
            suit = "CSHD"[(int(target[1]) - 1) * 4 // len(data["foundations"])]
            return cards == [rank + suit for rank in RANKS[len(landing) :][:1]]
        if target[0] == "c":
            return slug in WITH_CELLS and not landing and len(cards) == 1
        return target[0] == "t" and card[0] in space

    for source, pile in piles.items():
        most = len(pile) if source[0] == "t" else bool(pile) and (back or source[0] != "f")
        for count in range(1, most + 1):
            if pile[-count][1].isupper():
                targets = [each for each in piles if each != source and takes(each, pile[-count:])]
                names = {"f" if each[0] == "f" and not back else each for each in targets}
                moves += [f"{source}>{name}" + f":{count}" * (count > 1) for name in names]
    return sorted(moves)


@given(walks)
def test_the_move_generator_agrees_with_an_obvious_one(walk):
    for position in walk[0]:
        assert sorted(map(str, position.legal_moves())) == obvious_moves(position)


@given(walks)
def test_play_accepts_the_legal_moves_and_no_others(walk):
    position = walk[0][-1]
    accepted = []
    piles = [
        "w",
        "f",
        "f1",
        "f2",
        "f3",
        "f4",
        "c1",
        "c2",
        "c3",
        "c4",
        *(f"t{n}" for n in range(1, 11)),
    ]
    longest = max(map(len, position.columns)) + 1
    moves = [
        f"{a}>{b}" + f":{n}" * (n > 1) for a in piles for b in piles for n in range(1, longest + 1)
    ]
    for move in ["deal", *moves]:
        try:
            position.play(move)
        except game.IllegalMove:
            continue
        accepted.append(move)
    assert sorted(accepted) == obvious_moves(position)


@given(walks)
def test_cards_are_conserved_and_a_position_loads_back(walk):
    for position in walk[0]:
        data = position.to_dict()
        piles = [
            *data["tableau"],
            *data["foundations"],
            data["stock"],
            data.get("waste", []),
            *data.get("cells", []),
        ]
        cards = sorted(card.upper() for pile in piles for card in pile)
        assert cards == sorted(DECK * position.rules.decks)
        loaded = game.Position.from_dict(position.rules.slug, data)
        assert (loaded, hash(loaded)) == (position, hash(position))


@given(walks)
def test_undoing_everything_gives_the_deal_and_a_save_loads_back(walk):
    positions, moves = walk
    history = History(positions[0])
    for move in moves:
        history.play([move])
    loaded = History(positions[0], read_turns(write_turns(history.turns)), history.cursor)
    for expected in reversed(positions[1:]):
        assert loaded.position == expected
        loaded.go_to(loaded.cursor - 1)
    assert loaded.position == positions[0]
    loaded.go_to(len(moves))
    assert loaded.position == positions[-1]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("t1>t2", "queen of hearts cannot land on the king of diamonds. .* other colour"),
        ("t1>t3", "empty column takes only a king"),
        ("t1>t2:2", "face-down"),
        ("t1>t2:3", "does not hold 3"),
        ("t3>t1", "Column 3 is empty"),
        ("t1>t1", "already in that column"),
        ("t2>f", "queen of diamonds must go home first"),
        ("t8>t1", "no column 8"),
        ("deal", "no stock"),
        ("t1-t2", "not a move"),
        (7, "not a move"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(game.IllegalMove, match=reason):
        table("yukon", "kh QH", "QD KD").play(move)


def test_the_stock_deals_seven_seven_seven_and_three():
    position, sizes = game.deal("rushdike", 1), []
    while position.stock:
        sizes.append(len(position.stock))
        position = position.play("deal")
    assert sizes == [24, 17, 10, 3]
    assert [len(column) for column in position.columns] == [5, 6, 7, 7, 8, 9, 10]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stock": []}, "is missing"),
        ({"stock": ["QH"] * 24}, "more than once|is missing"),
        ({"stock": ["1X"]}, "not a card"),
        ({"stock": "AS"}, "list"),
        ({"tableau": [[]]}, "7 columns"),
        ({"tableau": [["as"]] + [[]] * 6}, "face-down"),
        ({"foundations": [["2C"], [], [], []]}, "from the ace up"),
    ],
)
def test_an_impossible_position_is_refused(change, cause):
    with pytest.raises(game.GameError, match=cause):
        game.Position.from_dict("rushdike", game.deal("rushdike", 1).to_dict() | change)


def test_the_game_finishes_itself_only_when_nothing_is_hidden_or_in_the_way():
    assert list(map(str, followers(table("yukon", "KS QH", "KH"), False))) == [
        "t1>f",
        "t1>f",
        "t2>f",
    ]
    assert followers(table("yukon", "ks QH", "KH"), False) == []
    assert followers(table("yukon", "QS KS", "KH"), False) == []
    assert followers(table("queenie", "KS", stock="KH"), False) == []


def test_safe_cards_go_home_only_on_request_and_never_while_stock_remains():
    columns = ("kh QH", "qs JS KS")
    assert list(map(str, followers(table("russian-solitaire", *columns), True))) == ["t1>f", "t1>f"]
    assert followers(table("russian-solitaire", *columns), False) == []
    assert followers(table("rushdike", *columns, stock="KD"), True) == []
    assert followers(table("yukon", *columns), True) == []  # the jack of spades may need the queen


@pytest.mark.parametrize(
    "misuse",
    [
        lambda start: game.solve("yukon"),
        lambda start: game.solve(start, seconds="1"),
        lambda start: game.solve(start, max_nodes="5"),
        lambda start: game.solve(start, max_nodes=""),
        lambda start: game.solve(start, max_nodes=[]),
        lambda start: game.hint(None),
        lambda start: game.hint(start, None),
        lambda start: game.hint(start, ["deal"]),
        lambda start: game.dead_end(start.to_dict()),
        lambda start: start.play(game.Move("t1", "t2")),
        lambda start: start.play(game.Move(0, 1, 1.0)),
        lambda start: start.play(10**5000),
    ],
)
def test_the_wrong_kind_of_argument_gets_our_own_error(misuse):
    with pytest.raises(game.GameError):
        misuse(game.deal("yukon", 1))
