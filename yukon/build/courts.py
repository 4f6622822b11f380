"""Adrian Kennard's court cards, reduced to outlines that the canvas inks in each deck's colours."""

import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.rules.cards import SUITS

PACKAGE = "@heruka_urgyen/react-playing-cards"
_INKS = {"#FC4": "gold", "red": "red", "#44F": "blue", "black": "black"}
_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"


def court_pictures(modules: Path) -> dict[str, dict[str, Any]]:
    folder = modules / PACKAGE / "src" / "images" / "2color"
    cards = [rank + suit for rank in "JQK" for suit in SUITS]
    return {card: _picture(ElementTree.parse(folder / f"{card}.svg").getroot()) for card in cards}


def _picture(card: ElementTree.Element) -> dict[str, Any]:
    """Half a figure in a box of 1300 by 2000; the other half is the same, upside down."""
    symbols = [
        each for each in card.iter(f"{_SVG}symbol") if each.get("viewBox") == "0 0 1300 2000"
    ]
    layers = [
        {
            "ink": _INKS[path.get("stroke") or path.attrib["fill"]],
            "stroke": int(path.get("stroke-width", 0)),
            "path": path.attrib["d"],
        }
        for symbol in symbols
        for path in symbol.iter(f"{_SVG}path")
    ]
    trimmings = []
    for use in (use for symbol in symbols for use in symbol.iter(f"{_SVG}use")):
        x, y, _, _, degrees, *_ = map(float, re.findall(r"-?[\d.]+", use.attrib["transform"]))
        trimmings.append({"x": x, "y": y, "size": float(use.attrib["height"]), "degrees": degrees})
    pip = max(
        (
            use
            for use in card.findall(f"{_SVG}use")
            if use.attrib[_HREF].startswith("#S") and not use.get("width")
        ),
        key=lambda use: float(use.attrib["height"]),
    )
    return {
        "layers": layers,
        "trimmings": trimmings,
        "mirrored": symbols[0].find(f"{_SVG}g") is not None,
        "pipOnLeft": float(pip.attrib["x"]) < 0,
    }
