"""What makes a translation unusable, whatever its words mean."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from game.rules.catalog import GAMES

from ..build.languages import ENGLISH, Language
from ..build.messages import Entry, entries_in, files_of, id_of, parsed

_PLURAL_FORMS = {"zero", "one", "two", "few", "many"}
# CARD() hands these on to a card's name, whether or not the English has a use for them.
_GRAMMAR = {"case"}


class Shape(Visitor):
    """Collects what a message does with its arguments, through the messages that it names too."""

    def __init__(self, node: ast.BaseNode | None, entries: dict[str, Entry]) -> None:
        self._entries = entries
        self.written: set[str] = set()
        self.functions: set[str] = set()
        self.unknown: set[str] = set()
        self.choices: dict[str, list[dict[str, Shape]]] = defaultdict(list)
        self.visit(node)

    @property
    def arguments(self) -> set[str]:
        return (self.written | self.choices.keys()) - _GRAMMAR

    def keys(self, argument: str) -> set[str]:
        return {key for variants in self.choices.get(argument, []) for key in variants}

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.written.add(node.id.name)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.functions.add(node.id.name)
        self.visit(node.arguments)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        if entry := self._entries.get(node.id.name):
            self.visit(entry.value)
        else:
            self.unknown.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.unknown |= {f"-{node.id.name}"} - self._entries.keys()

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            variants = {_key(each): Shape(each.value, self._entries) for each in node.variants}
            self.choices[node.selector.id.name].append(variants)
        else:
            self.visit(node.selector)
        self.visit(node.variants)


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def faults_of(language: Language) -> list[str]:
    """Say what is wrong with each message or article that is there. One may be missing."""
    english, own = entries_in(files_of(ENGLISH)), entries_in(files_of(language))
    found = [*parsed(files_of(language))]
    faults = [
        f"{each.content.split()[0]} does not parse: {each.annotations[0].message}"
        for each in found
        if isinstance(each, ast.Junk) and each.content
    ]
    ids = Counter(id_of(each) for each in found if not isinstance(each, ast.Junk))
    faults += [f"{id} is defined twice" for id, count in ids.items() if count > 1]
    with_fallback = english | own
    for id, entry in own.items():
        if isinstance(entry, ast.Term):
            continue
        if id not in english:
            faults.append(f"{id} is not in the English")
            continue
        shapes = Shape(entry.value, with_fallback), Shape(english[id].value, english)
        faults += [f"{id} {fault}" for fault in _differences(language, *shapes)]
    return faults + [
        f"{slug}.md has other headings or pictures than the English"
        for slug in GAMES
        if language.article(slug).exists() and _outline(language, slug) != _outline(ENGLISH, slug)
    ]


def _differences(language: Language, own: Shape, english: Shape) -> Iterator[str]:
    plurals = {name for name in english.choices if "one" in english.keys(name)}
    # An argument that only chooses an English plural may be of no use to another language.
    spare = {name for name in plurals if english.keys(name) == {"one", "other"}} - english.written
    for name in sorted(own.unknown):
        yield f"names {name}, which is not there"
    for name in sorted(own.arguments - english.arguments):
        yield f"has ${name}, and the English does not"
    for name in sorted(
        (english.written - own.written) | (english.arguments - own.arguments - spare)
    ):
        yield f"lacks ${name}"
    for name in sorted(own.functions - english.functions - {"NUMBER"}):
        yield f"calls {name}(), and the English does not"
    for name in sorted(english.functions - own.functions):
        yield f"lacks {name}()"
    for name in english.choices:
        for key in sorted(english.keys(name) - own.keys(name) - _PLURAL_FORMS - {"other"}):
            yield f"lacks the variant [{key}] of ${name}"
    for name, choices in own.choices.items():
        for variants in choices:
            if name in plurals or variants.keys() & _PLURAL_FORMS:
                yield from _plural_faults(language, name, variants)


def _plural_faults(language: Language, name: str, variants: dict[str, Shape]) -> Iterator[str]:
    for form in sorted(language.plural_forms - variants.keys()):
        yield f"lacks the plural form [{form}] of ${name}"
    # In Russian, 21 takes the same form as 1.
    writes = {key for key, shape in variants.items() if name in shape.written}
    if writes and "one" in variants.keys() - writes and language.plural_of(21) == "one":
        yield f"leaves ${name} out of [one], which is the form of 21 too"


def _outline(language: Language, slug: str) -> list[str]:
    text = language.article(slug).read_text("utf-8-sig")
    return re.findall(r"^## .+|!\[\]\(.*?\)", text, flags=re.MULTILINE)
