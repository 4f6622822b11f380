"""Casual players, written apart from the dealer so that they can judge its levels.

They see only the cards on show, follow the usual advice with some randomness, and never undo.
"""

import random

from game import Move, Position, dead_end, hint
from game.coach.hints.advice import hint_in_slices
from game.rules.cards import FACE_DOWN, rank
from game.rules.moves import CELLS, DEAL, FOUNDATIONS
from game.slices import finish

# How much chance blurs each one's judgement, and what each thinks of sending a card home.
PLAYERS = {"steady": (2.0, 2.0), "hasty": (6.0, 6.0), "erratic": (14.0, 3.0)}


def _can_go_home(position: Position, cards: bytes) -> bool:
    return position.rules.foundations.pile_for(position.homes, cards) is not None


def appeal(position: Position, move: Move, home: float) -> float | None:
    """Score a move by the usual advice. One that gains nothing has no score."""
    if move.source in FOUNDATIONS or (move.source in CELLS and move.target in CELLS):
        return None
    if move.source < 0:
        return 6 + home * move.goes_home
    column = position.columns[move.source]
    card, left = column[-move.count], column[: -move.count]
    score = 0.0
    if left and left[-1] & FACE_DOWN:
        score += 8 + 0.5 * len(left)
    if move.goes_home:
        return score + (10 if rank(card) < 2 else home)
    if move.target in CELLS:
        return score / 8 or (1 if left and _can_go_home(position, left[-1:]) else None)
    if left and left[-1] in position.rules.parents[card] and rank(left[-1]) > rank(card):
        return 3 if _can_go_home(position, left[-1:]) else None
    landing = position.columns[move.target]
    if landing and rank(landing[-1]) < rank(card) and not score:
        return 0.5 if left and left[-1] not in position.rules.parents[card] else None
    if not left:
        return 4 if landing else None
    return score + (4 if not left[-1] & FACE_DOWN and _can_go_home(position, left[-1:]) else 2)


def casual_game(
    position: Position, player: str, seed: int, care: float = 0
) -> tuple[list[Move], bool]:
    """Play a game out, taking a share `care` of moves from the hints. Say too whether it was won."""
    (blur, home), chance = PLAYERS[player], random.Random(seed)
    seen, moves = {position: None}, []
    while not position.won and len(moves) < 300 * position.rules.decks:
        legal = position.legal_moves()
        scores = {move: appeal(position, move, home) for move in legal if move != DEAL}
        fresh = {
            move: score + blur * chance.random()
            for move, score in scores.items()
            if score is not None and position.play(move) not in seen
        }
        choice = max(fresh, key=fresh.__getitem__) if fresh else DEAL if DEAL in legal else None
        if care and (not choice or chance.random() < care):
            advice = finish(hint_in_slices(position, [*seen][:-1], True, with_clue=False))
            choice = advice.move if advice else choice
        if not choice:
            break
        moves.append(choice)
        position = position.play(choice)
        seen.pop(position, None)
        seen[position] = None
    return moves, position.won


def game_by(player: str, position: Position, seed: int) -> list[Move]:
    """Play a game out by "hints", as a "casual" player, or by "random" moves to a dead end."""
    if player == "casual":
        return casual_game(position, "hasty", seed)[0]
    chance, positions, moves = random.Random(seed), [position], []
    while len(moves) < 200 and not (position := positions[-1]).won:
        if player == "hints":
            move = (found := hint(position, positions[:-1])) and found.move
        else:
            legal = [] if dead_end(position) else position.legal_moves()
            move = chance.choice(legal) if legal else None
        if not move:
            break
        moves.append(move)
        positions.append(position.play(move))
    return moves
