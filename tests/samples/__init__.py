"""A sample of each stored format, as the release that introduced it wrote it."""

from pathlib import Path


def sample(name):
    return Path(__file__).with_name(name).read_text("utf-8")


SAVE, GAME = sample("save-1.json"), sample("game-2.json")
RESULT, SETTINGS, BACKUP = (sample(f"{name}-1.json") for name in ("result", "settings", "backup"))
