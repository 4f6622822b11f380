"""The kinds of mistake. Results store their names."""

from typing import Literal, TypeAlias

# The wrong king, a space or cell used up, a covered card, home too soon, an early draw, the wrong order.
MistakeKind: TypeAlias = Literal["king", "space", "covered", "home", "draw", "order"]
