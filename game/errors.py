"""What the package raises."""

from typing import cast

from .messages import Message


class GameError(ValueError):
    """Input that cannot be used. The page gets its `message`, and Python callers its English.

    It is plain text only where no player can meet it, as in the command.
    """

    @property
    def message(self) -> Message | str:
        first = next(iter(super().args), "")
        return cast(Message, first) if isinstance(first, dict) else super().__str__()

    def __str__(self) -> str:
        said = self.message
        if isinstance(said, str):
            return said
        from .words import english  # It is slow to load, and the browser lacks it.

        return english(said)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.args))})"

    @property
    def args(self) -> tuple[object, ...]:  # type: ignore[override]
        return super().args if isinstance(self.message, str) else (str(self),)


class IllegalMove(GameError):
    """A move that the rules refuse."""


class NewerVersion(GameError):
    """A record written by a later release: not damaged, so it must be left as it is."""


def excerpt(value: object) -> str:
    """Make outside text fit for a message: short, and with nothing unprintable."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except ValueError:  # a number too long to print
        text = type(value).__name__
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"{shown}…" if len(text) > 40 else shown
