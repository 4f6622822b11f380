"""What is said to a player, as data: the id of a sentence in the catalogue, and its arguments."""

from typing import TypeAlias, TypedDict, Union

Argument: TypeAlias = Union[str, int, "Message", list[str], list["Message"]]


class Message(TypedDict):
    """It holds no language. A card is its symbol, a game its slug, and a day is YYYY-MM-DD."""

    id: str
    args: dict[str, Argument]


def message(id: str, /, **args: Argument) -> Message:
    """Write the id and the arguments' names out at each call, so that a test can check them."""
    return {"id": id, "args": args}
