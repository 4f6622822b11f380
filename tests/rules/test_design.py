"""The boundaries that the design depends on."""

import re
from collections import Counter
from pathlib import Path

import game

ROOT = Path(__file__).parents[2]
# A module may import only from the layers before its own.
LAYERS = [
    *(
        "messages",
        "words",
        "errors",
        "slices",
        "dates",
        "rules",
        "solver",
        "coach",
        "deals",
        "links",
    ),
    *("puzzles", "records", "page", "__init__"),
]


def test_imports_run_one_way():
    crossings = 0
    for file in (ROOT / "game").rglob("*.py"):
        layer = file.relative_to(ROOT / "game").with_suffix("").parts[0]
        for used in re.findall(r"from game\.(\w+)\S* import", file.read_text("utf-8")):
            assert LAYERS.index(used) <= LAYERS.index(layer), f"{file} imports {used}"
            crossings += used != layer
    assert crossings > 100


WEB_LAYERS = [
    *(
        "base",
        "storage",
        "language",
        "python",
        "play",
        "layout",
        "art",
        "notices",
        "table",
        "templates",
    ),
    *("dialogs", "screen", "main.js", "later.js", "inline", "retire.js"),
]


def test_imports_run_one_way_in_the_page():
    web, crossings = ROOT / "web", 0
    for file in web.rglob("*.js"):
        layer = file.relative_to(web).parts[0]
        for path in re.findall(r'(?:from |import |import\()"(\.[^"]+)"', file.read_text("utf-8")):
            used = (file.parent / path).resolve().relative_to(web).parts[0]
            assert WEB_LAYERS.index(used) <= WEB_LAYERS.index(layer), f"{file} imports {used}"
            crossings += used != layer
    assert crossings > 50


def test_the_tests_do_not_lean_on_the_benchmarks():
    lean = re.compile(r"^(from|import) benchmarks", re.MULTILINE)
    assert [file for file in (ROOT / "tests").rglob("*.py") if lean.search(file.read_text())] == []


def test_only_the_catalogue_names_a_game():
    sources = [*(ROOT / "web").rglob("*.js"), *(ROOT / "game").rglob("*.py")]
    slug = re.compile(f"[\"'`]({'|'.join(game.GAMES)})[\"'`/]")
    assert [file.name for file in sources if slug.search(file.read_text("utf-8"))] == ["catalog.py"]


def test_text_stays_text():
    markup = re.compile("innerHTML|outerHTML|insertAdjacentHTML|document.write")
    assert [
        file.name for file in (ROOT / "web").rglob("*.js") if markup.search(file.read_text("utf-8"))
    ] == []


def test_no_script_asks_which_action_brought_a_reply():
    asks = re.compile(r"action\s*[!=]==|switch \(action\)")
    assert [f.name for f in (ROOT / "web").rglob("*.js") if asks.search(f.read_text("utf-8"))] == []


def test_only_the_list_of_games_stores_one():
    stores = re.compile(r"\._save\(|\.game = .*_replace")
    found = [f.name for f in (ROOT / "game").rglob("*.py") if stores.search(f.read_text("utf-8"))]
    assert found == ["game_list.py"]


def test_no_two_types_share_a_name():
    defines = re.compile(r"^class (\w+)|^(\w+): TypeAlias", re.MULTILINE)
    sources = (file.read_text("utf-8") for file in (ROOT / "game").rglob("*.py"))
    names = Counter("".join(found) for text in sources for found in defines.findall(text))
    assert [name for name, count in names.items() if count > 1] == []
