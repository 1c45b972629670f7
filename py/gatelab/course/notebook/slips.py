"""Names a slip, and the lab that shows why it is one."""

from functools import cache
from pathlib import Path
from typing import TypedDict

from gatelab.course.notebook.bilingual import Bilingual, both
from gatelab.course.questions.kinds import Goal
from gatelab.course.questions.wording import Said
from gatelab.course.quiz import bank
from gatelab.messages import catalogue

EXAMPLE_SEED = 1


class Slip(TypedDict):
    kind: str  # slips of several questions share it if they rest on one misconception
    headline: Bilingual | None
    advice: Said  # what the student was told, with an example's numbers
    link: str


def misconceptions() -> dict[str, dict[str, str]]:
    return catalogue(Path(__file__).parents[1] / "progress" / "mistakes.toml")


@cache
def slip_of(question: str, name: str) -> Slip | None:
    """None for a miss that matched no typical slip, or that this release does not know."""
    lesson = question.partition(".")[0]
    if question not in bank.ids_of(lesson):
        return None
    original = bank.original(question)
    words, problem = bank.make(original, EXAMPLE_SEED)
    if name not in words["why"] or name == "other" or isinstance(problem, Goal):
        return None
    kind, entry = next(
        (pair for pair in misconceptions().items() if f"{original}.{name}" in pair[1]["mistakes"].split()),
        (f"{original}.{name}", {}),
    )
    return {
        "kind": kind,
        "headline": both(entry) if entry else None,
        "advice": words["why"][name].say(problem.values),
        "link": entry.get("link", f"#/{original.partition('.')[0]}"),
    }
