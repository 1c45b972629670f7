from pathlib import Path
from typing import TypedDict

from gatelab.course.notebook.bilingual import Bilingual, both
from gatelab.messages import catalogue

NOT_HANDED_IN = "none"


class RubricLevel(TypedDict):
    name: str
    title: Bilingual
    points: int


class RubricCriterion(TypedDict):
    name: str
    title: Bilingual
    says: dict[str, Bilingual]  # by level


class Rubric(TypedDict):
    levels: list[RubricLevel]
    criteria: list[RubricCriterion]


def load() -> Rubric:
    words = catalogue(Path(__file__).with_name("rubric.toml"))
    levels = words["levels"]
    return {
        "levels": [{"name": name, "title": both(one), "points": one["points"]} for name, one in levels.items()],
        "criteria": [
            {
                "name": name,
                "title": both(one),
                "says": {level: both(one.get(level) or levels[level]["says"]) for level in levels},
            }
            for name, one in words["criteria"].items()
        ],
    }


def points(grades: dict[str, str]) -> list[int | None]:
    """Each criterion's, or None while it has no level."""
    rubric = load()
    worth = {level["name"]: level["points"] for level in rubric["levels"]}
    return [worth.get(grades.get(criterion["name"], "")) for criterion in rubric["criteria"]]
