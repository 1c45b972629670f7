"""One folder a lesson, under its route's name: `lab.py`, `questions.py` with its TOML file, and its own helpers."""

from pathlib import Path

FOLDER = Path(__file__).parent
ROUTES = sorted(file.parent.name for file in FOLDER.glob("*/questions.toml"))
