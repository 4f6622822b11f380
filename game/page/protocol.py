"""What crosses the boundary about the table. The page's declarations are generated from these."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from game.messages import Message
from game.records.fields import Record
from game.records.store import Changes

ResponseStatus: TypeAlias = Literal["done", "refused", "working", "stale", "needs_log"]


class Now(TypedDict):
    stamp: int
    today: str
    seed: str
    morning: str


class GameState(TypedDict):
    """The game that the player is looking at, and the line on which it stands."""

    page: str
    variant: str
    id: str
    line: str
    given_up: bool


class Request(TypedDict):
    action: str
    details: Record  # The action's own arguments.
    now: Now
    current: GameState | None
    changes: Changes  # To localStorage, since the last request.
    log_is_read: bool


class JobRequest(TypedDict):
    job: int
    cancel: bool


class Replay(TypedDict):
    key: tuple[int, str]
    game: Record


class Response(TypedDict):
    """`value` is the reply, the message of a refusal, or the progress of a job that needs more time.

    "stale" means that the table shows a game which has moved on. "needs_log" asks the page to pass
    on the log of results, and then to go on with the job, or else to send the request again.
    """

    status: ResponseStatus
    value: object
    job: NotRequired[int]
    writes: Changes
    replays: list[Replay]
    warnings: list[Message]


class MoveView(TypedDict):
    text: str  # The page sends this back to make the move.
    to: str


class CardView(TypedDict):
    """A face-down card has a key and nothing else."""

    key: int  # Its place in the dealing order, from 1, which says nothing of its face.
    face: NotRequired[str]
    name: NotRequired[Message]  # A card with a name is one that a screen reader can reach.
    moves: NotRequired[list[MoveView]]  # A card with a list, even an empty one, can be lifted.
    tap: NotRequired[str]  # Where a tap sends it, unless the player has a real choice.


class PileView(TypedDict):
    id: str
    kind: Literal["column", "foundation", "stock", "waste", "cell", "reserve"]
    label: Message
    cards: list[CardView]  # From the bottom up.
    suit: NotRequired[str]
    sign: NotRequired[Message]  # Printed in its place, where it has no suit.
    shows: NotRequired[int]  # How many of its top cards are fanned out, if it is no column.
    tap: NotRequired[str]  # The move that a tap on the pile makes.
    deals_rows: NotRequired[bool]  # Its draw covers the columns.
    locked: NotRequired[Message]  # Why its cards cannot be lifted.
    takes_only: NotRequired[Message]  # Why most cards cannot fill it.
    badge: NotRequired[tuple[int, Message]]  # A count and its unit, printed on the pile.
    heading: NotRequired[Message]  # Printed above a pile that lies like a column, but is none.
    caption: NotRequired[Message]  # Printed across its foot.


class TableView(TypedDict):
    piles: list[PileView]
    marked: list[int]  # The cards of the last move.
    won: bool  # Every card is home.


class StorageKeys(TypedDict):
    save: str
    clock: str
    cached_view: str
    early: str


class Advice(TypedDict):
    """A move to draw on the table, and the words that go with it."""

    card: int | None  # None stands for the stock.
    pile: str
    reason: list[Message]


class RushView(TypedDict):
    solved: int
    missed: int
    most_missed: int
    left: int | None  # Milliseconds, if it has a clock.
    since: int | None  # When so much was left, if the clock is running.
    is_over: bool


class TaskView(TypedDict):
    """What to do in an exercise. `Task` explains the fields."""

    text: Message
    rule: Message
    level: Message | None
    story: list[Message]
    length: int | None
    made: int
    remark: list[Message]
    next_label: Message
    advice: Advice | None
    wrong: list[int | str]
    named: list[int]
    heading: Message | None
    rush: RushView | None


# While it is "answering", the player is stepping through an exercise's answer.
GoalState: TypeAlias = Literal["open", "answering", "missed", "met"]


class View(TableView):
    state: GoalState
    task: TaskView | None
    game: GameState
    deal: str
    title: Message
    rating: int | None  # The deal's, if the game is rated.
    is_at_stake: bool  # It is rated, and has not ended yet.
    house_rules: list[str]  # Those in force.
    allowed_by: dict[str, str]  # By the id of a refusal, the house rule that would allow the move.
    target: Message | None  # The moves to beat: a friend's, or else a daily's par.
    caution: Message | None  # Why a win here will not count, or not fully.
    counts: bool
    moves: int
    milliseconds: int
    running: bool
    can_coach: bool  # The game is still open, and is one that the coach and the clock serve.
    can_watch: bool  # A friend has sent a win.
    can_undo: bool
    can_redo: bool
    can_restart: bool
    address: str  # For the address bar, relative to the site.
    opened_by: list[str]  # The addresses that lead to this game.
    link: str  # The address that gives a friend the same cards.
    keys: StorageKeys


class WayBack(TypedDict):
    """A game to return to, or an earlier line of one."""

    id: str
    line: str | None
    label: Message


# A button that a notice offers, by the page's `data-do`.
NoticeButton: TypeAlias = Literal["watch", "choose-deal", "new", "winning-move", "play-today"]


class Notice(TypedDict):
    text: list[Message]
    back: NotRequired[WayBack]
    is_pending: NotRequired[bool]  # A verdict will follow, so its buttons wait for that.
    review: NotRequired[Record]  # A game in which the player can see why they lost.
    offer: NotRequired[NoticeButton]
    aside: NotRequired[bool]  # It gives way to anything else that the page has to say.


class Played(TypedDict):
    """A move that has just been made."""

    by_solver: bool
    following: list[int]  # The cards that moved by themselves, in order.
    carried: bool  # It was a move that the tutorial teaches.


class Update(TypedDict):
    """The reply to each action that can change the table."""

    view: View
    spoken: list[Message]  # For screen readers.
    played: NotRequired[Played]
    notice: NotRequired[Notice]
    bad_link: NotRequired[Message]  # Why the address could not be opened.
    follows_today: NotRequired[bool]  # The address stays `?daily=today`.
    as_glimpsed: NotRequired[bool]  # The table is the one that its link showed.
    elsewhere: NotRequired[bool]  # The change was made in another tab, or by an import.


class EarlyMoves(TypedDict):
    """What the page stores while it plays from a recording."""

    version: int
    id: str
    variant: str
    deal: str
    line: str | None  # On which the game stood. None for a prepared deal, which is no game yet.
    day: str
    safe_home: bool
    milliseconds: int
    moves: str  # Their texts, or "undo", with spaces between.
