"""What the package raises. Every message is written for a player to read."""


class GameError(ValueError):
    """Input that cannot be used; the message names the cause."""


class IllegalMove(GameError):
    """A move that the rules refuse."""


class NewerVersion(GameError):
    """A record written by a later release: not damaged, so it must be left as it is."""


def quoted(value: object) -> str:
    """Outside text as a message may show it: short, and with nothing unprintable."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except ValueError:  # a number too long to print
        text = type(value).__name__
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
