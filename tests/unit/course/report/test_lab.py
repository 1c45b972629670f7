import copy

import pytest

from gatelab.course.report.lab import check, own_words
from gatelab.errors import Refusal

CHART = {
    "kind": "chart",
    "title": "기온",
    "x": [1, 2],
    "lines": [{"label": "실제", "tone": "c", "values": [3.5, None]}],
    "x_label": "날짜",
    "y_label": "°C",
}
WRITTEN = [
    {"kind": "written", "name": "question", "label": "탐구 질문", "prompt": "", "text": "=왜?"},
    {"kind": "written", "name": "limits", "label": "한계", "prompt": "", "text": " \n"},
]
REPORT = {
    "format": "gatelab-report",
    "version": 1,
    "language": "ko",
    "title": "보고서",
    "byline": "",
    "sections": [{"heading": "결과", "blocks": [CHART, *WRITTEN]}],
}


def test_a_report_gives_the_words_that_the_student_wrote():
    assert own_words(check(REPORT)) == [("탐구 질문", "=왜?")]


@pytest.mark.parametrize(
    "damage",
    [
        {"x": [1]},
        {"x": [1, 1e18]},
        {"kind": "script"},
        {"title": None},
        {"band": {"tone": "i", "low": [], "high": []}},
        {"lines": [{"label": "", "tone": "red)", "values": [1, 2]}]},
    ],
)
def test_a_report_that_cannot_be_drawn_is_refused(damage):
    report = copy.deepcopy(REPORT)
    report["sections"][0]["blocks"][0] |= damage
    with pytest.raises(Refusal, match="damaged"):
        check(report)
