"""Names the misconception behind a mistake, and the lab that shows why it is one."""

from functools import cache
from pathlib import Path
from typing import TypedDict

from gatelab.course.progress.marks import QuestionMark
from gatelab.course.quiz import bank
from gatelab.messages import Bilingual, catalogue


class Misconception(TypedDict):
    kind: str  # mistakes on several questions may share it
    name: Bilingual
    link: str


@cache
def misconceptions() -> dict[str, Misconception]:
    """By mistake, `lesson.question.name`."""
    return {
        mistake: {
            "kind": kind,
            "name": {"ko": entry["ko"], "en": entry["en"]},
            "link": entry.get("link", f"#/{mistake.partition('.')[0]}"),
        }
        for kind, entry in catalogue(Path(__file__).with_name("mistakes.toml")).items()
        for mistake in entry["mistakes"].split()
    }


def misconception_of(question: str, name: str) -> Misconception | None:
    """None for a miss that matched no typical mistake, or that this release does not know."""
    return misconceptions().get(f"{bank.original(question)}.{name}") if bank.exists(question) else None


def put_right(question: str, mark: QuestionMark) -> bool:
    """Whether the points show that a mistake was understood. Where answers are few, trying them all earns points."""
    return bank.exists(question) and bank.kind_of(question) == "calculation" and mark["points"] > 0
