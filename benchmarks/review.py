"""How often the review calls a loss a mistake, and how it ranks players by accuracy."""

import re
import statistics
from collections import Counter
from functools import partial, reduce
from itertools import accumulate, count

import click

import game
from game.coach.review.study import Study
from game.coach.review.tries import judge_try
from game.rules.narration import move_naming
from game.slices import finish
from game.words import english
from tests.tools.casual import game_by
from yukon.census import on_all_cores

PLAYERS = ("hints", "casual", "random")
LOSSES = (
    ("russian-solitaire", "random"),
    ("russian-solitaire", "casual"),
    ("russian-solitaire", "hints"),
    ("rushdike", "random"),
    ("yukon", "casual"),
)
RANKED = ("russian-solitaire", "rushdike", "scorpion", "australian-patience", "russian-cell")


def played(slug: str, player: str, seed: int) -> tuple[game.Position, list[game.Move]]:
    start = game.deal(slug, game.find_deal(slug, "winnable", seed))
    return start, game_by(player, start, seed)


def reviewed(slug: str, player: str, seed: int) -> game.Review:
    return game.review(*played(slug, player, seed))


def answered(slug: str, player: str, seed: int) -> Counter[str]:
    """Check the line that is shown for a loss, and that the move which its reason names is accepted."""
    start, moves = played(slug, player, seed)
    study = Study([*accumulate(moves, game.Position.play, initial=start)], moves)
    finish(study.run())
    turn = study.timeline.turning_point
    if turn is None:
        return Counter(["losses"])
    position, mistake = study.positions[turn], study.mistakes.get(turn)
    found = Counter(losses=1, lines=1, wins=reduce(game.Position.play, study.better, position).won)
    if mistake and mistake.answer:
        # The moves that a player could take the reason's words to mean.
        text = english(mistake.reason.text).partition(" Moving it")[0]
        meant = [move for move in position.legal_moves() if _is_named(position, move, text)]
        judged = position, moves[turn], study.comparisons[turn].played.not_lost, mistake.answer
        for move in meant[:1] or study.better[:1]:
            found["named"] += 1
            found["accepted"] += (
                finish(judge_try(*judged, move, study.worlds_at(turn))).outcome == "found"
            )
    return found


def _is_named(position: game.Position, move: game.Move, text: str) -> bool:
    how, card, onto = move_naming(position, move).values()
    if str(how).endswith("space"):
        return f"{card} needed that space" in text or f"{card} had to go to an empty" in text
    return bool(onto) and (
        f"{onto}, which {card} needed" in text or f"{card} had to go onto {onto}" in text
    )


def seeds_of_losses(slug: str, player: str, first: int, games: int) -> list[int]:
    """A game that stops where the solver can still win is no loss."""
    seeds: list[int] = []
    for seed in count(first):
        start, moves = played(slug, player, seed)
        end = reduce(game.Position.play, moves, start)
        if game.solve(end, max_nodes=25_000).outcome != "winnable":
            seeds.append(seed)
        if len(seeds) == games:
            break
    return seeds


@click.command(help=__doc__)
@click.option("--first", default=1, help="The first seed. The review was tuned from 5001 on.")
@click.option("--games", default=30)
@click.option("--lines", is_flag=True, help="Check the better lines and the named moves instead.")
def main(first: int, games: int, lines: bool) -> None:
    if lines:
        for slug, player in LOSSES:
            seeds = seeds_of_losses(slug, player, first, games)
            found = sum(on_all_cores(partial(answered, slug, player), seeds, 1), Counter[str]())
            click.echo(f"{slug:20} {player:7} {dict(found)}")
        return
    reasons = []
    for slug, player in LOSSES:
        seeds = seeds_of_losses(slug, player, first, games)
        reviews = list(on_all_cores(partial(reviewed, slug, player), seeds, 1))
        verdicts = Counter(review.verdict for review in reviews)
        click.echo(f"{slug:20} {player:7} {games} losses: {dict(verdicts.most_common())}")
        reasons += [
            r.reason.partition("lost the game.")[2] for r in reviews if r.verdict == "mistake"
        ]
    # A reason that only names a safer move has found no card that suffered.
    named = sum(bool(re.search("[♣♠♥♦]", each)) and "safer" not in each for each in reasons)
    click.echo(f"{named} of {len(reasons)} reasons name the cards that suffered")
    for slug in RANKED:
        means = []
        for player in PLAYERS:
            seeds = [*range(first, first + games)]
            reviews = list(on_all_cores(partial(reviewed, slug, player), seeds, 1))
            means.append(f"{player} {statistics.mean(each.accuracy for each in reviews):.0f}")
        click.echo(f"{slug:20} mean accuracy: {', '.join(means)}")


if __name__ == "__main__":
    main()
