"""JSON text, within limits. In the browser, text past them would crash Python."""

import json
from itertools import accumulate
from typing import Any

from game.errors import GameError
from game.messages import message

DEEPEST_NESTING = 16  # Our own records go five deep.
# These two bound the memory that parsing takes. A result is one record of 20 values.
MOST_RECORDS = 300_000
MOST_VALUES = 4_000_000

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{},"'))
_CHUNK = 100_000  # characters
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def to_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_json(text: str) -> Any:
    if not text.strip():
        raise GameError(message("is-empty"))
    if len(text) > MOST_VALUES or text.count("[") + text.count("{") > DEEPEST_NESTING:
        _check_limits(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if _check_limits(text) > 0:
            raise GameError(message("cut-short")) from None
        raise GameError(message("not-json", line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise GameError(message("number-too-long")) from None


def _check_limits(text: str) -> int:
    """Refuse what would overflow the parser's stack or memory. Count the brackets left open."""
    depth = records = values = in_string = 0
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    for start in range(0, len(unescaped), _CHUNK):
        chunk = unescaped[start : start + _CHUNK].encode(errors="replace")
        pieces = chunk.translate(None, _NOT_STRUCTURE).split(b'"')
        outside = b"".join(pieces[in_string::2])
        in_string = (in_string + len(pieces) - 1) % 2
        changes = map(_DEPTH_CHANGE.__getitem__, outside.replace(b",", b""))
        depths = list(accumulate(changes, initial=depth))
        depth = depths[-1]
        records += outside.count(b"{") + outside.count(b"[")
        values += outside.count(b",")
        if max(depths) > DEEPEST_NESTING:
            raise GameError(message("nested-too-deep", count=DEEPEST_NESTING))
        if records > MOST_RECORDS or values > MOST_VALUES:
            raise GameError(message("holds-too-much", records=MOST_RECORDS, values=MOST_VALUES))
    return depth
