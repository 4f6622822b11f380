"""Every message that is used is in the catalogue, with its arguments, and every one there is used."""

import ast
import pickle
import re
import subprocess
import sys
from collections import Counter
from typing import NamedTuple, get_type_hints

import jinja2
import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import game
from game.page.table.labels import game_naming
from game.rules.narration import move_naming
from tests.programs import ROOT
from yukon.build.languages import ENGLISH
from yukon.build.messages import files_of

IN_PLAY, IN_TEMPLATES = [*ENGLISH.words.glob("*.ftl")], files_of(ENGLISH, "templates")

# What `**naming(...)` hands to a message. It may leave any of these unused.
NAMINGS = {
    function.__name__: set(get_type_hints(get_type_hints(function)["return"]))
    for function in (move_naming, game_naming, game.Position.pile_naming)
}


class Use(NamedTuple):
    place: str
    id: str
    given: set
    offered: set = frozenset()


class Needs(Visitor):
    """Collects the arguments and the other messages that one message names."""

    def __init__(self, entry):
        self.arguments, self.messages = set(), set()
        self.visit(entry.value)

    def visit_VariableReference(self, node):
        self.arguments.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


def entries(files):
    return [entry for file in files for entry in parse(file.read_text("utf-8")).body]


def messages(files):
    return {
        each.id.name: Needs(each) for each in entries(files) if isinstance(each, fluent.Message)
    }


CATALOGUE, SAID_IN_PLAY = messages([*IN_PLAY, *IN_TEMPLATES]), messages(IN_PLAY)


def with_references(id):
    return {id}.union(*map(with_references, CATALOGUE[id].messages))


def uses_in_python(file):
    tree = ast.parse(file.read_text("utf-8"))
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if name == "message" or (name == "say" and isinstance(call.args[0], ast.Constant)):
            given = {each.arg for each in call.keywords if each.arg}
            spread = [naming_of(each.value, call, tree) for each in call.keywords if not each.arg]
            yield Use(f"{file.name}:{call.lineno}", call.args[0].value, given, set().union(*spread))


def naming_of(value, call, tree):
    """Find the naming that is spread into a call, directly or by the last variable set to one."""
    if isinstance(value, ast.Name):
        earlier = [
            node
            for node in ast.walk(tree)
            if isinstance(node, ast.Assign)
            and node.lineno < call.lineno
            and ast.unparse(node.targets[0]).strip("(").startswith(value.id)
        ]
        value = max(earlier, key=lambda node: node.lineno).value
    return NAMINGS[re.search(r"\w+_naming", ast.unparse(value))[0]]


def uses_in_script(file):
    source = file.read_text("utf-8")
    for call in re.finditer(r'\b(?:say|message)\(\s*"([^"]*)"(,\s*\{)?', source):
        rest, depth, outer = source[call.end() :] if call[2] else "}", 0, ""
        for letter in rest:
            depth += (letter in "([{") - (letter in ")]}")
            if depth < 0:
                break
            outer += "" if depth else letter
        yield Use(file.name, call[1], set(re.findall(r"(?:^|,)\s*(\w+)", outer)))


def uses_in_template(file):
    for call in jinja2.Environment().parse(file.read_text("utf-8")).find_all(jinja2.nodes.Call):
        if getattr(call.node, "name", "") == "say" and isinstance(call.args[0], jinja2.nodes.Const):
            given = {each.key for each in call.kwargs}
            yield Use(f"{file.name}:{call.lineno}", call.args[0].value, given)


def uses(find, pattern):
    return [use for file in ROOT.glob(pattern) for use in find(file)]


IN_THE_BROWSER = uses(uses_in_python, "game/**/*.py") + uses(uses_in_script, "web/**/*.js")
USES = [
    *IN_THE_BROWSER,
    *uses(uses_in_python, "yukon/**/*.py"),
    *uses(uses_in_template, "web/templates/*.html"),
]


def test_the_catalogue_parses_and_defines_each_message_once():
    found = entries([*IN_PLAY, *IN_TEMPLATES])
    assert [each.content for each in found if isinstance(each, fluent.Junk)] == []
    ids = Counter(each.id.name for each in found if isinstance(each, fluent.Message))
    assert [id for id, count in ids.items() if count > 1] == []


def test_no_message_is_missing():
    assert [use for use in USES if use.id not in CATALOGUE] == []
    needed = set().union(*(with_references(use.id) for use in IN_THE_BROWSER))
    assert needed - SAID_IN_PLAY.keys() == set()


def test_no_message_is_unused():
    assert CATALOGUE.keys() - set().union(*(with_references(use.id) for use in USES)) == set()


def test_each_message_is_given_the_arguments_that_it_names():
    def fits(use):
        named = set().union(*(CATALOGUE[id].arguments for id in with_references(use.id)))
        return use.given <= named <= use.given | use.offered

    assert [use for use in USES if not fits(use)] == []


def test_the_package_raises_messages_and_not_english():
    raises = re.compile(r'(GameError|IllegalMove|NewerVersion)\(\s*f?"')
    found = [f.name for f in ROOT.glob("game/**/*.py") if raises.search(f.read_text("utf-8"))]
    assert found == ["variants.py"]  # Only someone who defines a game can meet its faults.


def test_python_callers_get_english():
    with pytest.raises(game.IllegalMove) as raised:
        game.deal("rushdike", 1).play("t1>f")
    english = "The ace of hearts must go home first."
    assert (str(raised.value), raised.value.args) == (english, (english,))
    assert repr(pickle.loads(pickle.dumps(raised.value))) == f"IllegalMove({english!r})"
    assert str(game.GameError(KeyError(1))) == "1"
    assert type(game.hint(game.deal("rushdike", 1)).reason) is str


def test_the_catalogue_is_loaded_only_when_a_sentence_is_wanted():
    script = """
import sys, game
try:
    game.solve(game.deal("yukon", 1).play("t1>f"))
except game.GameError as error:
    print("babel" in sys.modules, bool(str(error)), "babel" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.split() == ["False", "True", "True"]
