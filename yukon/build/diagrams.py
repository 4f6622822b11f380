"""Small pictures of a game's set-up, of a legal move and of a puzzle, drawn from the rules."""

from dataclasses import replace
from itertools import accumulate

from markupsafe import Markup, escape

from game import Move, Position, deal
from game.puzzles.answers import Puzzle
from game.rules.cards import FACE_DOWN, Card, is_red, parse_card, symbol
from game.rules.variants import Rules

from .examples import answer_in_words
from .words import Words

_WIDTH, _HEIGHT, _PITCH = 20, 28, 24  # Of a card in the set-up.
_LIFTED, _BENEATH, _ON_TOP = (parse_card(text) for text in ("7H", "QD", "3C"))


def set_up_picture(words: Words, rules: Rules) -> Markup:
    start = deal(rules.slug, 1)
    across = _PITCH * len(start.columns)
    shapes = [_box("place", _PITCH * home, 0) for home in range(len(start.homes))]
    beside = ["up" if cards else "place" for cards in start.side_piles().values()]
    for index, look in enumerate(reversed([*beside, *(["down"] if start.stock else [])]), 1):
        shapes.append(_box(look, across - _PITCH * index, 0))
    bottom = 0
    for index, column in enumerate(start.columns):
        y = _HEIGHT + 6
        for card in column:
            shapes.append(_box("down" if card & FACE_DOWN else "up", _PITCH * index, y))
            bottom = max(bottom, y + _HEIGHT)
            y += 4 if card & FACE_DOWN else 7
    return _picture(across - _PITCH + _WIDTH, bottom, words.say("set-up-picture"), shapes)


def move_picture(words: Words, rules: Rules) -> Markup:
    """Show a buried card moving with a card on top of it. The rules themselves make the move."""
    parent = rules.parents[_LIFTED][-1]
    columns = (bytes((_BENEATH, _LIFTED, _ON_TOP)), bytes((parent,)))
    before = replace(deal(rules.slug, 1), columns=columns)
    shapes = ['<path class="arrow" d="M78 34h24m-7-7 7 7-7 7"/>']
    for left, position in ((0, before), (112, before.play(Move(0, 1, 2)))):
        for index, column in enumerate(position.columns):
            for depth, card in enumerate(column):
                shapes.append(
                    _card(card, left + 36 * index, 15 * depth, card in (_LIFTED, _ON_TOP))
                )
    told = words.say(
        "move-picture", card=symbol(_LIFTED), onto=symbol(parent), carried=symbol(_ON_TOP)
    )
    return _picture(180, 72, told, shapes)


def answer_picture(words: Words, puzzle: Puzzle) -> Markup:
    """Show the columns that an answer uses or competes with, and light the cards that it moves."""
    tables = accumulate(puzzle.solution, Position.play, initial=puzzle.position)
    moving = [*map(Position.lifted, tables, puzzle.solution)]
    targets = {move.target for move in puzzle.solution}
    rivals = [move for move in puzzle.position.legal_moves() if move.target in targets]
    used = sorted({move.source for move in (*puzzle.solution, *rivals)} | targets)
    shapes, bottom = [], 0
    for place, index in enumerate(used):
        x, y, column = 36 * place, 0, puzzle.position.columns[index]
        shapes += [] if column else [_box("place", x, y, 32, 42)]
        for card in column:
            shapes.append(_card(card, x, y, any(card == cards[0] for cards in moving)))
            bottom, y = max(bottom, y + 42), y + (4 if card & FACE_DOWN else 14)
    return _picture(36 * len(used) - 4, bottom, words.say(answer_in_words(puzzle)), shapes)


def _card(card: Card, x: int, y: int, is_moving: bool) -> str:
    if card & FACE_DOWN:
        return _box("down", x, y, 32, 42)
    ink = ' class="red"' if is_red(card) else ""
    face = f'<text x="{x + 3}" y="{y + 12}"{ink}>{symbol(card)}</text>'
    return _box("up moving" if is_moving else "up", x, y, 32, 42) + face


def _box(look: str, x: int, y: int, width: int = _WIDTH, height: int = _HEIGHT) -> str:
    return f'<rect class="{look}" x="{x}" y="{y}" width="{width}" height="{height}" rx="2"/>'


def _picture(width: int, height: int, label: str, shapes: list[str]) -> Markup:
    box = f"-8 -8 {width + 16} {height + 16}"
    head = f'<svg class="diagram" viewBox="{box}" width="{width + 16}" role="img" aria-label="{escape(label)}">'
    return Markup(f"{head}{''.join(shapes)}</svg>")
