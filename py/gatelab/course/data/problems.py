"""Why data is not ready, as both labs show it."""

from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.tables.choices import JoinedRefusal, Question


class DataProblem(Finding):
    """A refusal, or with a `choice` a question."""

    choice: str | None
    column: str
    options: list[str]
    of_joined: bool  # whether it is about the second file


def problem_of(refusal: Refusal) -> DataProblem:
    cause = refusal.cause if isinstance(refusal, JoinedRefusal) else refusal
    problem = DataProblem(
        code=cause.code, values=cause.values, choice=None, column="", options=[], of_joined=cause is not refusal
    )
    if isinstance(cause, Question):
        problem.update({"choice": cause.choice, "column": cause.column, "options": cause.options})
    return problem
