"""What the package raises."""

from .messages import Message


class GameError(ValueError):
    """Input that cannot be used. The page gets its `message`, and Python callers its English.

    It is plain text only where no player can meet it, as in the command.
    """

    def __init__(self, message: Message | str = "", *details: object) -> None:
        super().__init__(message, *details)
        self.message = message

    def __str__(self) -> str:
        if isinstance(self.message, str):
            return self.message
        from .words import english  # It is slow to load, and the browser lacks it.

        return english(self.message)

    @property
    def args(self) -> tuple[object, ...]:  # type: ignore[override]
        return str(self), *super().args[1:]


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
