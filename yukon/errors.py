"""What the command reports instead of a traceback."""


class CommandError(Exception):
    """Something that the person at the terminal can mend; the message names the cause."""
