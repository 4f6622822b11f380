"""A made-up language, a third longer than English, in which every letter has an accent.

Whatever is still in plain letters has missed the catalogue. To look at it:

    python -m tests.tools.stretched FOLDER
"""

import re
import sys
from pathlib import Path
from string import ascii_letters

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

from tests.tools.releases import build_changed

_ACCENTS = str.maketrans(ascii_letters, "áƀçďéƒğĥíĵķĺɱñóþʠřšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŘŠŤÚṼŴẊÝŽ")


def stretch(text: str) -> str:
    return re.sub("[aeo]", lambda vowel: vowel[0] * 2, text).translate(_ACCENTS)


class _Stretcher(Transformer):
    def visit_TextElement(self, node):
        node.value = stretch(node.value)
        return node


def _translate(project: Path) -> None:
    for file in project.glob("game/words/en/**/*.ftl"):
        file.write_text(serialize(_Stretcher().visit(parse(file.read_text("utf-8")))), "utf-8")
    for file in project.glob("web/pages/*.md"):
        _, head, body = file.read_text("utf-8").split("+++\n")
        head = re.sub("(?<=tagline = ).*", lambda line: stretch(line[0]), head)
        body = re.sub(r"(?m)^(?!## ).+?(?=!\[|$)", lambda line: stretch(line[0]), body)
        file.write_text(f"+++\n{head}+++\n{body}", "utf-8")
    # The months and the "and" of a list come from the locale, so it too must have other letters.
    module = project / "game" / "words" / "__init__.py"
    module.write_text(module.read_text("utf-8").replace('"en-GB"', '"el"'), "utf-8")
    # The style sheet makes room for any language but English.
    module = project / "yukon" / "build" / "languages.py"
    module.write_text(module.read_text("utf-8").replace('"en", LOCALE', '"el", LOCALE'), "utf-8")


def build_stretched(folder: Path) -> Path:
    return build_changed(folder, _translate)


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True)
    print(build_stretched(Path(sys.argv[1]).resolve()))
