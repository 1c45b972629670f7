"""One folder a lesson, under its route's name: `lab.py`, `questions.py` with its TOML file, and its own helpers."""

from pathlib import Path

ROUTES = sorted(file.parent.name for file in Path(__file__).parent.glob("*/questions.toml"))
