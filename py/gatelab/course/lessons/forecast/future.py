"""“Until when?”: a student's question as a number of steps, and the one figure that answers it."""

from typing import TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource, series_of
from gatelab.errors import Refusal
from gatelab.forecast import Figure, Result, figure, steps_until
from gatelab.forecast.asking import Take, figure_of_rows
from gatelab.forecast.summary import future_rows
from gatelab.preparation import period_named
from gatelab.timeseries import TimeSeries


class FutureQuestion(TypedDict):
    """How far to look, as a date or in steps, and the span to give one figure for. "" and 0 leave a part open."""

    until: str
    ahead: int
    first: str
    last: str
    take: Take


@exposed
def steps(source: DataSource, question: FutureQuestion, data: bytes = b"") -> int | None:
    """Asked while the student types, so that a wrong date is refused before anything is trained."""
    return steps_for(series_of(source, data), question)


def steps_for(series: TimeSeries, question: FutureQuestion | None) -> int | None:
    """Far enough for all that is asked. None leaves it to the default."""
    if not question:
        return None
    first, last = _span(question)
    if first and period_named(first)[0] >= period_named(last)[1]:
        raise Refusal("workbench.backward_span")
    return max([question["ahead"], *(steps_until(series, date) for date in (question["until"], last) if date)]) or None


def asked_figure(result: Result, question: FutureQuestion) -> Figure | None:
    """For the span; without one, for the year, month or day named; without that, for the last step asked for."""
    first, last = _span(question)
    rows = future_rows(result)
    if not len(rows) or not (first or question["ahead"]):
        return None
    return figure(result, first, last, question["take"]) if first else figure_of_rows(result, rows[-1:])


def _span(question: FutureQuestion) -> tuple[str, str]:
    first, last, until = question["first"], question["last"], question["until"]
    return first or last or until, last or first or until
