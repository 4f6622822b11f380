"""The lessons in their order, each with its positions. The catalogue has their words.

Each kind of mistake has the lesson of its own name. `tests/tools/lessons.py` says what each lesson
claims of its positions.
"""

from game.errors import GameError, excerpt
from game.messages import message

COURSE = {
    "buried": (
        "p1-yukon-2-0-0-eecd997c",
        "p1-rushdike-3-20-L9WyMx-e57f9e92",
        "p1-moosehide-13-10-bvaMI-612563ac",
    ),
    "parent": (
        "p1-yukon-1-12-Eqo12-6410039c",
        "p1-russian-solitaire-16-0-0-bc442c78",
        "p1-moosehide-23-13-9u5C9mRS-fdf5c976",
    ),
    "chain": (
        "p1-russian-solitaire-44-3-T-ded0f5b3",
        "p1-yukon-8-14-Fxv2EFT-19aeb3ab",
        "p1-scorpion-5-10-9O4F-9b8f2299",
    ),
    "across": (
        "p1-yukon-13-11-2pzJc-caa198dc",
        "p1-moosehide-73-11-9GGWEq-cbc331b3",
        "p1-yukon-36-18-42ALEOz-eff78497",
    ),
    "space": (
        "p1-yukon-18-21-odsPfmpS-e7d10e9a",
        "p1-rushdike-5-15-8Ut5-395c05bd",
        "p1-russian-solitaire-1253-4-h-acc7f4ca",
    ),
    "king": (
        "p1-russian-solitaire-415-6-4n-ec938d9c",
        "p1-yukon-23-27-JwnWFO2608IF-2f52def7",
        "p1-scorpion-57-2-7-99aa9a5e",
    ),
    "covered": (
        "p1-yukon-29-0-0-7107cd90",
        "p1-moosehide-196-3-5I-4b6a5488",
        "p1-yukon-330-4-KV-32c50070",
    ),
    "order": (
        "p1-russian-solitaire-338-6-Lxu-0ad1a197",
        "p1-yukon-23-13-3TuxStX-e90c66b8",
        "p1-scorpion-437-0-0-c38e42f8",
    ),
    "home": (
        "p1-yukon-25-26-64KhLF9D8s-47a6dcbb",
        "p1-moosehide-252-22-3S9cyIZg4xVaG-bca02a03",
        "p1-yukon-707-13-1VKgcSt-09b683c1",
    ),
    "draw": (
        "p1-rushdike-17-5-x-10a7de51",
        "p1-chinese-discipline-10-1-3-f2f82a67",
        "p1-rushdike-348-11-1pRf-e83fe39e",
    ),
    "knot": (
        "p1-scorpion-87-0-0-b8d4c84d",
        "p1-rushdike-10-13-6ZoB-becea4ee",
        "p1-scorpion-254-23-1exnLOZ-8b1ae0b6",
    ),
}
# Each lesson opens by showing the answer of one more position.
DEMONSTRATED = {
    "buried": "p1-yukon-2002-7-2boz-24472a56",
    "parent": "p1-russian-solitaire-2006-24-1MByK-ce30397a",
    "chain": "p1-yukon-2003-38-8Bgf2wy2GQqqF5R2hS9S-b096d24c",
    "across": "p1-yukon-2043-14-hsjYAo-50c3d1f5",
    "space": "p1-yukon-2018-17-CL6LiFq-bd1d9577",
    "king": "p1-yukon-2011-16-6UyYqZBms-83af677b",
    "covered": "p1-yukon-2015-3-2A-c3157e3b",
    "order": "p1-rushdike-2005-26-2vOKa3O-0f1a4740",
    "home": "p1-yukon-2012-10-76iMn9-79e1722a",
    "draw": "p1-rushdike-2008-2-1-831b2fc4",
    "knot": "p1-rushdike-2028-2-1-ced38ecf",
}


def positions_of(lesson: str) -> tuple[str, ...]:
    if lesson not in COURSE:
        raise GameError(message("no-such-lesson", text=excerpt(lesson)))
    return COURSE[lesson]
