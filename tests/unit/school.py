"""Four invented classes of 28, with the mishaps of a real hand-in day, and the sheets that they must give."""

import io
import random
from datetime import datetime

from python_calamine import CalamineWorkbook

from gatelab.course.notebook.assignment import of_lessons
from gatelab.course.quiz import bank
from unit.notebooks import as_file, notebook

CELLS = {"a": {"points": 10, "says": "근거가 있다."}, "b": {"points": 3.5, "says": "근거가 없다."}}
RUBRIC = {
    "levels": [{"name": "a", "title": "우수"}, {"name": "b", "title": "보통"}],
    "criteria": [{"name": name, "title": name, "facts": "", "cells": CELLS} for name in ("why", "how")],
    "base": 8,
}
ASSIGNMENT = {
    **of_lessons(["lstm", "gru"]),
    "id": "heat",
    "title": "기온 예측",
    "due": "2026-03-12",
    "questions": [{"id": "q1", "ask": "결과를 해석하세요."}],
    "rubric": RUBRIC,
}
DEADLINE = datetime(2026, 3, 12, 23, 59, 59).timestamp() * 1000
DAY = 86_400_000
CUT_SHORT = "20409.json"
WORDS = [
    "기온",
    "예측",
    "신경망",
    "윈도우",
    "검증",
    "점수가",
    "낮았다",
    "높았다",
    "때문에",
    "그래서",
    "여름",
    "겨울",
    "데이터",
    "시드",
    "오차",
    "기준",
    "비교했다",
    "계절",
    "추세",
    "학습",
    "결과는",
    "생각보다",
    "조금",
    "많이",
    "다음에는",
    "바꾸어",
    "보고",
    "싶다",
    "이유는",
    "게이트",
    "기억",
    "하루",
    "일주일",
    "평균",
    "그래프",
    "차이",
]
# By 학번: what the last column must say. Nobody else has a flag.
FLAGS = {
    20103: "기한 지남",
    20105: "2번 제출",
    20107: "공책 복사 의심: 20307 다사",
    20307: "공책 복사 의심: 20107 가사",
    20208: "글이 거의 같음: 20408 라아",
    20408: "글이 거의 같음: 20208 나아",
    20210: "‘20211 나차’(으)로 제출",
    20211: "미제출",
    20312: "다른 과제",
    20313: "일부 손상",
    20409: "미제출",
}
BLANK = (20211, 20312, 20409)
PUPILS = [(room, seat) for room in range(1, 5) for seat in range(1, 29)]


def essay(seed):
    return " ".join(random.Random(seed).choices(WORDS, k=60))


def name_of(room, seat):
    """Seat 28 of every class has the same name."""
    return (
        "김민준"
        if seat == 28
        else "가나다라"[room - 1] + "가나다라마바사아자차카타파하거너더러머버서어저처커터퍼"[seat - 1]
    )


def points_of(room, seat):
    draw = random.Random(100 * room + seat)
    return {name: draw.choice([40, 70, 100, 100]) for lesson in ASSIGNMENT["lessons"] for name in bank.ids_of(lesson)}


def score_of(room, seat):
    points = points_of(room, seat)
    means = [sum(points[name] for name in bank.ids_of(one)) / len(bank.ids_of(one)) for one in ASSIGNMENT["lessons"]]
    return int(sum(means) / len(means) + 0.5)


def hand_in(room, seat, **changes):
    number = 20000 + 100 * room + seat
    usual = {
        "name": name_of(room, seat),
        "number": str(number),
        "seed": number,
        "marks": {name: f"0r1:{points}" for name, points in points_of(room, seat).items()},
        "saved": DEADLINE - 2 * DAY,
        "assignment": ASSIGNMENT,
        "assignment-notes": {"q1": essay(number)},
    }
    return notebook(**{**usual, **changes})


def rolls():
    def table(room, head, line):
        return "\n".join([head, *(line.format(seat=seat, name=name_of(room, seat)) for seat in range(1, 29))])

    return {
        "명렬 가.csv": table(1, "2026학년도 2학년 1반 명렬표\n번호,성명,성별", "{seat},{name},남").encode("cp949"),
        "명렬 나.csv": table(2, "반,번호,이름", "2,{seat},{name}").encode(),
        "명렬 다.txt": table(3, "학번\t성별\t이름", "203{seat:02}\t여\t{name}").encode(),
        "명렬 라.csv": table(4, "번호,성명,생년월일", "{seat},{name},2009.03.{seat:02}").encode(),
    }


def files():
    """112 hand-ins, and four rolls of different forms."""
    given = {20000 + 100 * room + seat: hand_in(room, seat) for room, seat in PUPILS if (room, seat) != (2, 11)}
    given |= {
        20103: hand_in(1, 3, saved=DEADLINE + DAY),
        "again": hand_in(1, 5, seed=7, marks={"lstm.cell": "0r3:40"}, saved=DEADLINE - DAY, **{"assignment-notes": {}}),
        20307: hand_in(3, 7, seed=20107),
        20408: hand_in(4, 8, **{"assignment-notes": {"q1": essay(20208).replace("신경망", "모델", 1) + " 끝."}}),
        20210: hand_in(2, 10, number="20211"),
        20312: hand_in(3, 12, assignment={**ASSIGNMENT, "id": "other", "title": "지난 과제"}),
    }
    given[20313]["shelved"]["report/forecast"] = {"version": 1, "data": {"sections": None}}
    made = {f"{name}.json": as_file(one) for name, one in given.items()}
    return {**made, CUT_SHORT: made[CUT_SHORT][:-40], **rolls()}


def sheets_in(workbook):
    book = CalamineWorkbook.from_filelike(io.BytesIO(workbook))
    return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def check(sheets):
    assert list(sheets)[:-3] == [f"2-{room}반" for room in range(1, 5)]
    lines = [line for room in range(1, 5) for line in sheets[f"2-{room}반"][1:]]
    for (room, seat), line in zip(PUPILS, lines, strict=True):
        number = 20000 + 100 * room + seat
        score = "" if number in BLANK else score_of(room, seat)
        assert [*line[:3], line[4], line[-1]] == [room, seat, name_of(room, seat), score, FLAGS.get(number, "")]
