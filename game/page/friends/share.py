"""What a player sends to a friend: a few words, the game's story in emoji, and a link."""

from collections.abc import Mapping
from typing import TypedDict

from game.links.address import Deal
from game.links.challenge import Challenge, ChallengeKind, write_challenge
from game.links.medals import MEDAL_SIGNS, Medal
from game.messages import Message, message
from game.page.preview.glimpse import write_glimpse
from game.page.table.labels import game_naming
from game.records.games.game import Game
from game.records.log.results import Result
from game.rules.history import History, moves_in
from game.rules.position import deal

SQUARES = 10
# The first that applies to a part of the game colours it.
SIGNS = {"mistake": "🟥", "help": "🟦", "key": "⭐", "risk": "🟨", "undo": "🟨"}
SOUND, NOT_REVIEWED = "🟩", "⬜"
MEANINGS = {
    "sound": SOUND,
    **{kind: SIGNS[kind] for kind in SIGNS if kind != "undo"},
    "unreviewed": NOT_REVIEWED,
}


class Share(TypedDict):
    text: list[Message]
    strip: str  # The emoji, for a line of their own.
    key: list[Message]  # What each kind of square in the strip means.
    link: str


def share_deal(game: Game) -> Share:
    text = [message("share-invitation", variant=game.variant)]
    link = f"{game.link.path}#{write_glimpse(deal(game.variant, game.deal))}"
    return {"text": text, "strip": "", "key": [], "link": link}


def share_win(game: Game, history: History, medal: Medal | None) -> Share:
    moves, seconds = history.move_count, game.milliseconds // 1000
    is_rescue, medal = game.origin == "rescue", "none" if game.saw_solver_moves else medal
    if is_rescue:
        said = [message("share-saved", count=moves, seconds=seconds, **game_naming(game))]
    else:
        said = [message("share-won", count=moves, seconds=seconds, **game_naming(game))]
    if game.par:
        said.append(message("share-par", par=game.par))
    if medal == "none":
        said.append(message("share-shown"))
    counts = zip(("↩️", "🔄", "💡"), counts_of(game), strict=True)
    prize = MEDAL_SIGNS[medal] if medal else "🏆"
    squares = story(game, history.cursor)
    strip = [squares + prize, *(f"{sign}{n}" for sign, n in counts if n)]
    kind: ChallengeKind = "saved" if is_rescue else "won" if game.counts else "practice"
    link = _link(game, kind, history, history.cursor, medal)
    link = link or share_deal(game)["link"]
    return {"text": said, "strip": " ".join(strip), "key": key_to(squares, MEANINGS), "link": link}


def share_loss(game: Game, history: History, turn: int) -> Share | None:
    """Send the position after `turn` turns, unless a link cannot hold so many."""
    text, link = [message("share-lost", **game_naming(game))], _link(game, "lost", history, turn)
    squares = story(game, turn, False)
    key = key_to(squares, MEANINGS)
    return {"text": text, "strip": f"{squares}❓", "key": key, "link": link} if link else None


def key_to(signs: str, meanings: Mapping[str, str]) -> list[Message]:
    """Explain the signs that are used, since the friend who reads them has no other key."""
    used = {name: sign for name, sign in meanings.items() if sign in signs}
    return [message("sign-means", sign=sign, name=name) for name, sign in used.items()]


def counts_of(game: Game | Result) -> tuple[int, int, int]:
    """Count the undos, restarts and hints. Help in earlier games of the deal is sent as one hint."""
    return game.undos, game.restarts, game.hints or int(bool(game.help))


def story(game: Game, turns: int, is_whole: bool = True) -> str:
    """Say how well each tenth of the turns went. It names no card.

    A mark past the end of a whole game was made on a longer line, and belongs to its last part.
    """
    count = min(SQUARES, turns)
    parts: list[set[str]] = [set() for _ in range(count)]
    for kind, turn in game.marks:
        if turns and (is_whole or turn < turns):
            parts[min(turn, turns - 1) * count // turns].add(kind)
    plain = SOUND if game.is_reviewed else NOT_REVIEWED
    return "".join(next((SIGNS[kind] for kind in SIGNS if kind in part), plain) for part in parts)


def _link(
    game: Game, kind: ChallengeKind, history: History, turns: int, medal: Medal | None = None
) -> str | None:
    moves = game.setup + moves_in(history.turns[:turns])
    seconds = game.milliseconds // 1000
    challenge = Challenge(kind, moves, seconds, *counts_of(game), medal)
    fragment = write_challenge(game.variant, game.deal, challenge)
    # A lost game opens as practice, which is no part of a daily.
    path = (Deal(game.variant, game.deal) if kind == "lost" else game.link).path
    start = history.positions[turns] if kind == "lost" else deal(game.variant, game.deal)
    return fragment and f"{path}#{fragment}.{write_glimpse(start)}"
