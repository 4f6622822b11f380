"""What a win was worth, by the help that went into it."""

from typing import Literal, TypeAlias

# A win in which the solver showed or played moves has "none".
Medal: TypeAlias = Literal["gold", "silver", "bronze", "none"]
MEDAL_SIGNS: dict[Medal, str] = {"gold": "🥇", "silver": "🥈", "bronze": "🥉", "none": ""}
