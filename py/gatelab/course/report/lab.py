"""The stored form of a report. It is already worded and computed, so a teacher's page can show it as it stands."""

import re
from typing import Literal, NotRequired, TypedDict, cast

from gatelab.course.bridge import exposed
from gatelab.messages import Language
from gatelab.stored import conforms, part, require

Tone = Literal["c", "h", "f", "i", "o", "z", "r", "rnn", "lstm", "gru", "ink", "edge", "error"]
LATEST_SECOND = 253_402_300_799  # the end of the year 9999


class PlainLine(TypedDict):
    label: str
    tone: Tone
    values: list[float | None]
    dash: NotRequired[list[float]]
    dots: NotRequired[bool]
    width: NotRequired[float]


class PlainBand(TypedDict):
    tone: Tone
    low: list[float | None]
    high: list[float | None]


class PlainMark(TypedDict):
    x: float
    label: str


class ChartBlock(TypedDict):
    """With `time_length`, `x` is in seconds since 1970, and is shown as that many characters of its ISO form."""

    kind: Literal["chart"]
    title: str
    x: list[float]
    lines: list[PlainLine]
    x_label: str
    y_label: str
    band: NotRequired[PlainBand]
    time_length: NotRequired[int]
    log: NotRequired[bool]
    ticks: NotRequired[list[PlainMark]]
    periods: NotRequired[list[PlainMark]]


class TableBlock(TypedDict):
    kind: Literal["table"]
    title: str
    head: list[str]
    rows: list[list[str]]
    marked: NotRequired[int]


class FactsBlock(TypedDict):
    kind: Literal["facts"]
    rows: list[list[str]]  # a name and its value


class SentencesBlock(TypedDict):
    kind: Literal["sentences"]
    sentences: list[str]


class CodeBlock(TypedDict):
    kind: Literal["code"]
    title: str
    code: str


class WrittenBlock(TypedDict):
    """The student's own words. `remark` is the lab's, such as that a prediction was changed after training.

    A kept report holds no words of the student's: its `text` is blank, or a draft for them to rewrite. `first` is the
    prediction as it stood at the first training.
    """

    kind: Literal["written"]
    name: str
    label: str
    prompt: str
    text: str
    remark: NotRequired[str]
    first: NotRequired[str]
    draft: NotRequired[str]  # once filled in, the draft that `text` began as
    optional: NotRequired[bool]


class ReportSection(TypedDict):
    heading: str
    blocks: list[ChartBlock | TableBlock | FactsBlock | SentencesBlock | CodeBlock | WrittenBlock]


class RunOutcome(TypedDict):
    """A run's test score beside that of the best simple method. A score where higher is better is a share of 1."""

    verdict: str
    measure: str
    network: float
    method: str
    simple: float
    higher_is_better: bool


class ReportSubject(TypedDict):
    """The ids of what the student chose to report. The first run is the main one.

    Until it is `chosen`, it is a draft about their own data, which their next training replaces.
    """

    runs: list[str]
    comparisons: list[str]
    chosen: NotRequired[bool]
    complete: bool
    runs_made: int
    outcome: RunOutcome | None


class Report(TypedDict):
    format: Literal["gatelab-report"]
    version: Literal[1, 2]
    language: Language
    title: str
    byline: str
    sections: list[ReportSection]
    about: NotRequired[ReportSubject]


@exposed
def check(report: object) -> Report:
    """A report from a file, once it is known to be drawable."""
    with part("report"):
        require(conforms(report, Report))
        checked = cast(Report, report)
        for section in checked["sections"]:
            for block in section["blocks"]:
                if block["kind"] == "chart":
                    _check_chart(block)
    return checked


def own_words(report: Report) -> list[tuple[str, str]]:
    """Each heading under which the student wrote something, with what they wrote."""
    blocks = [block for section in report["sections"] for block in section["blocks"]]
    written = [(block["label"], _beyond_draft(block)) for block in blocks if block["kind"] == "written"]
    return [(label, text) for label, text in written if text.strip()]


def _beyond_draft(block: WrittenBlock) -> str:
    """The lab's own sentences are the same for a whole class, and must pass neither for work nor for copying."""
    text = block["text"]
    for sentence in re.split(r"(?<=[.?!])\s+", block.get("draft", "").strip()):
        text = text.replace(sentence, "")
    return text.strip() if "draft" in block else text


def _check_chart(chart: ChartBlock) -> None:
    curves = [line["values"] for line in chart["lines"]]
    if "band" in chart:
        curves += [chart["band"]["low"], chart["band"]["high"]]
    require(all(len(curve) == len(chart["x"]) for curve in curves))
    require(all(abs(x) <= LATEST_SECOND for x in chart["x"]))
