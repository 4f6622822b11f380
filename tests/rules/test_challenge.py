"""A link carries a whole game, and nothing that is done to it gives a false one."""

import random
from binascii import crc32
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.links.challenge import MOST_MOVES, Challenge, read_challenge, write_challenge
from tests.positions import each_game
from tests.samples import sample

SENT = sample("challenge-1.txt").strip()
WIN = read_challenge("rushdike", "1", SENT)


def forged(body):
    return f"{body}-{crc32(f'rushdike 1 {body}'.encode()):08x}"


def test_a_link_of_version_1_is_read_and_written_as_it_was():
    position = game.deal("rushdike", 1)
    for move in WIN.moves:
        position = position.play(move)
    assert position.won
    assert (WIN.kind, len(WIN.moves), *WIN.counts) == ("won", 85, 185, 2, 0, 1)
    assert write_challenge("rushdike", "1", WIN) == SENT


@pytest.mark.parametrize("slug", each_game())
def test_a_win_goes_there_and_back_in_a_short_link(slug):
    number = str(game.find_deal(slug, "winnable", seed=1))
    sent = Challenge(
        "won", game.solve(game.deal(slug, number), max_nodes=5000).moves, 754, 12, 1, 3
    )
    fragment = write_challenge(slug, number, sent)
    assert read_challenge(slug, number, fragment) == sent
    assert (
        len(f"https://somebody.github.io/yukon-solitaire/{slug}/?deal={number}#{fragment}")
        < 250 * game.GAMES[slug].decks
    )


@given(st.sampled_from(list(game.GAMES)), st.integers(1, 10**9), st.integers(0, 60))
def test_any_line_goes_there_and_back(slug, number, length):
    position, moves, chance = game.deal(slug, number), [], random.Random(number)
    while len(moves) < length and position.legal_moves():
        moves.append(chance.choice(position.legal_moves()))
        position = position.play(moves[-1])
    sent = Challenge("lost", tuple(moves))
    assert read_challenge(slug, str(number), write_challenge(slug, str(number), sent)) == sent


@pytest.mark.parametrize("end", [".", ")", ").", "%29", "\u201d", ">", "?fbclid=1", "&utm=a", "ab"])
def test_what_a_chat_app_adds_is_ignored(end):
    assert read_challenge("rushdike", "1", f"{SENT[:30]}%0D%0A{SENT[30:]}{end}") == WIN


def test_a_link_cut_anywhere_says_so():
    for length in range(1, len(SENT)):
        with pytest.raises(game.GameError, match="cut short"):
            read_challenge("rushdike", "1", SENT[:length])


@settings(max_examples=400)
@given(
    st.integers(0, len(SENT)), st.integers(0, 3), st.text(max_size=4) | st.text("0aZ-", max_size=4)
)
def test_a_mangled_link_is_refused_or_is_the_same_game(at, cut, put):
    with suppress(game.GameError):
        assert read_challenge("rushdike", "1", SENT[:at] + put + SENT[at + cut :]) == WIN


@settings(max_examples=200)
@given(st.sampled_from(["won", "lost"]), st.integers(0, 90), st.text("0129AZaz", min_size=1))
def test_a_forged_link_holds_only_legal_moves_that_do_what_it_claims(kind, count, digits):
    try:
        read = read_challenge("rushdike", "1", forged(f"c1-{kind}-1-0-0-0-{count}-{digits}"))
    except game.GameError:
        return
    position = game.deal("rushdike", 1)
    for move in read.moves:
        position = position.play(move)
    assert (position.won, len(read.moves)) == (kind == "won", count)


@pytest.mark.parametrize(
    ("deal", "fragment", "cause"),
    [
        ("2", SENT, "cut short or changed"),
        ("1", SENT.replace("c1", "c4", 1), "newer version"),
        ("1", "c1-won-1-0-0-0-85-" + "z" * 5_000_000, "longer than 2,000"),
        ("1", forged("c1-won-1-0-0-0-999999999-0"), "more than 1,000 moves"),
        ("1", forged("c1-won-1-0-0-0-1-0"), "do not do what it claims"),
        ("1", forged(SENT[:-9].replace("-85-", "-84-")), "do not do what it claims"),
        ("1", forged(SENT[:-9].replace("-85-", "-86-")), "do not do what it claims"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(deal, fragment, cause):
    with pytest.raises(game.GameError, match=cause):
        read_challenge("rushdike", deal, fragment)


def test_a_game_too_long_for_a_link_is_not_written():
    assert (
        write_challenge("rushdike", "1", WIN._replace(moves=WIN.moves[:1] * (MOST_MOVES + 1)))
        is None
    )
