"""The results as a CSV file. Programs read it, so its words are the same in every language."""

import csv
import io

from game.page.table.labels import group_of
from game.records.log import stats
from game.records.log.log import Log
from game.rules.catalog import rules_of

_HEADINGS = (
    *("Game", "Deal", "Level", "Daily", "Outcome", "Started", "Ended"),
    *("Moves", "Seconds", "Undos", "Restarts", "Hints", "Clean", "Accuracy", "Medal"),
)
_WORDS = {
    **{"easy": "Easy", "medium": "Medium", "hard": "Hard", "winnable": "Solvable", "any": "Any"},
    **{"daily": "Daily", "chosen": "Chosen", "won": "Won", "lost": "Lost", "played_out": "Solver"},
}


def write_spreadsheet(log: Log) -> str:
    """Write one row for each game that has ended. No cell can be taken for a formula."""
    file = io.StringIO()
    file.write("\ufeff")  # Excel needs this mark to read UTF-8.
    rows = csv.writer(file)
    rows.writerow(_HEADINGS)
    rows.writerows(
        (
            rules_of(each.variant).name,
            f"#{each.deal}",  # A spreadsheet would round a long number.
            _WORDS[group_of(each)],
            each.daily,
            _WORDS[each.outcome],
            *(each.started, each.ended, each.moves, each.seconds),
            *(each.undos, each.restarts, each.hints),
            "Yes" if each.clean else "No",
            each.accuracy,
            each.medal.title() if each.medal else None,
        )
        for each in stats.ended(log.in_order())
    )
    return file.getvalue()
