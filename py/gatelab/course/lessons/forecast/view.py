"""All that the page shows of a run. The page keeps it, so that a run is scored only once."""

from collections.abc import Generator
from typing import NotRequired, TypedDict

from gatelab.course.data.lab import DataSource, credit_of, history_of, understand
from gatelab.course.lessons.forecast.charts import ForecastChart, result_charts
from gatelab.course.lessons.forecast.future import FutureQuestion, asked_figure
from gatelab.errors import Refusal
from gatelab.forecast import Figure, Result
from gatelab.forecast.looking import Profile, errors_by_group
from gatelab.forecast.story import TestAtDistance, answer, qualifiers, story, tested
from gatelab.forecast.summary import ResultSummary, summarize
from gatelab.messages import Finding
from gatelab.samples import Credit
from gatelab.timeseries import Step, TimeSeries, iso_times


class ForecastAxis(TypedDict):
    """The series' name and span, and how to word its times. The times are None if it has none."""

    column: str
    step: Step
    about: NotRequired[list[Finding]]  # its station, season and grouping. Older comparisons lack it
    credit: NotRequired[Credit | None]  # likewise
    first_time: str | None
    last_time: str | None


class DataAccount(TypedDict):
    """For the report: what the data lacked, and what was done to it."""

    own: bool  # the student's file, and no sample
    missing: int
    absent: int
    done: list[Finding]


class RunView(TypedDict):
    summary: ResultSummary
    axis: ForecastAxis
    charts: dict[str, ForecastChart]
    figure: Figure | None
    story: list[Finding]
    tested: TestAtDistance
    errors_by: list[Profile]
    unanswered: Finding | None  # why the question has no figure
    account: DataAccount


def axis_of(series: TimeSeries, source: DataSource) -> ForecastAxis:
    first, last, _ = [None] * 3 if series.times is None else iso_times(series.times[[0, -1, min(1, len(series) - 1)]])
    about, credit = qualifiers(source["choices"]), credit_of(source)
    return ForecastAxis(
        column=series.name, step=series.step, about=about, credit=credit, first_time=first, last_time=last
    )


def view_of(
    result: Result, question: FutureQuestion | None, source: DataSource, data: bytes
) -> Generator[None, None, RunView]:
    yield None
    series, summary = result.problem.periods.series, summarize(result)
    yield None
    charts = yield from result_charts(result)
    found = understand(source, data)["found"]
    assert found is not None
    yield None
    try:
        asked, unanswered = asked_figure(result, question) if question else None, None
    except Refusal as refusal:  # a trained run is not lost over its figure
        asked, unanswered = None, Finding(code=refusal.code, values=refusal.values)
    return RunView(
        summary=summary,
        axis=axis_of(series, source),
        charts=charts,
        figure=answer(result, asked),
        story=story(result, asked),
        tested=tested(result, asked),
        errors_by=errors_by_group(result),
        unanswered=unanswered,
        account=DataAccount(
            own=source["kind"] == "file",
            missing=found["summary"]["missing"],
            absent=found["summary"]["absent_steps"],
            done=[Finding(code=step["code"], values=step["values"]) for step in history_of(source, data)],
        ),
    )
