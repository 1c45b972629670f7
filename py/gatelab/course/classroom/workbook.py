"""The teacher's workbook: scores, and each student's own words and work as evidence for 세특."""

import io
import re
from collections.abc import Iterator, Sequence

from gatelab.course.classroom import rubric
from gatelab.course.classroom.students import StudentRow
from gatelab.course.classroom.tally import LessonTally, SlipTally
from gatelab.course.notebook.slips import Slip, slip_of
from gatelab.course.notebook.work import StudentWork
from gatelab.course.questions import wording
from gatelab.course.questions.scoring import is_begun
from gatelab.messages import Language, word

LONGEST_CELL = 16_000  # Excel's limit is 32,767 UTF-16 units, and a character may take two
Cell = str | float | None
Sheet = tuple[list[tuple[str, int]], list[list[Cell]]]  # headings with their widths, and rows


class Sheets:
    """`labels` words what the page alone knows: lessons by route, `code.NAME`, `prediction ID[.OPTION]`."""

    def __init__(self, rows: list[StudentRow], lessons: list[LessonTally], language: Language, labels: dict[str, str]):
        self.rows, self.lessons, self.language, self.labels = rows, lessons, language, labels
        self.who = [(self.say("number"), 9), (self.say("name"), 12)]

    def say(self, name: str, **values: str | float) -> str:
        return word(f"classroom.{name}", values, self.language)

    def label(self, name: str) -> str:
        return self.labels.get(name, name)

    def name_of(self, slip: Slip) -> str:
        if headline := slip["headline"]:
            return headline[self.language]
        return re.sub(r"\*\*|[`$]", "", wording.text(slip["advice"], self.language))

    def scores(self) -> Sheet:
        criteria = [(one["title"][self.language], 11) for one in rubric.load()["criteria"]]
        lessons = [(self.label(lesson["route"]), 11) for lesson in self.lessons]
        head = [
            *self.who,
            (self.say("score"), 9),
            *lessons,
            *criteria,
            (self.say("rubric"), 11),
            (self.say("flags"), 40),
        ]
        return head, [
            [
                row["number"],
                row["name"],
                row["score"],
                *(round(one["score"], 1) for one in row["lessons"]),
                *([] if row["work"] else [None] * len(lessons)),
                *rubric.points(row["grades"]),
                row["rubric_points"],
                ", ".join(
                    self.say(flag, names=", ".join(row["shares_seed_with"]), count=len(row["handed_in"]))
                    for flag in row["flags"]
                ),
            ]
            for row in self.rows
        ]

    def questions(self) -> Sheet:
        head = [
            (self.say("question", lesson=self.label(lesson["route"]), number=number), 11)
            for lesson in self.lessons
            for number in range(1, len(lesson["questions"]) + 1)
        ]
        marks = ([mark for lesson in row["lessons"] for mark in lesson["marks"].values()] for row in self.rows)
        return [*self.who, *head], [
            [row["number"], row["name"], *(mark["points"] if is_begun(mark) else None for mark in own)]
            for row, own in zip(self.rows, marks, strict=True)
        ]

    def _evidence(self, work: StudentWork) -> Iterator[tuple[str, str, str]]:
        for one in work["writing"]:
            yield "own_words", one["label"][self.language], one["text"]
        if work["runs"]:
            yield "runs", "", self.say("run_count", count=work["runs"])
        for name, made in work["predictions"].items():
            guess, actual = (
                self.labels.get(f"prediction {name}.{text}", text) for text in (made["guess"], made["actual"])
            )
            yield "prediction", self.label(f"prediction {name}"), self.say("guessed", guess=guess, actual=actual or "—")
        for question, names in work["slips"].items():
            slips = [slip for name in dict.fromkeys(names) if (slip := slip_of(question, name))]
            if slips and work["marks"].get(question, {"points": 0})["points"]:
                said = "\n".join(self.name_of(slip) for slip in slips)
                yield "mended", self.label(question.partition(".")[0]), said
        for sheet in work["code"]:
            yield "passed_code" if sheet["solved"] else "code", self.label(f"code.{sheet['name']}"), sheet["code"]

    def evidence(self) -> Sheet:
        head = [*self.who, (self.say("kind"), 16), (self.say("topic"), 36), (self.say("content"), 90)]
        return head, [
            [row["number"], row["name"], self.say(kind), topic, text[start : start + LONGEST_CELL]]
            for row in self.rows
            if row["work"]
            for kind, topic, text in self._evidence(row["work"])
            for start in range(0, len(text) or 1, LONGEST_CELL)
        ]

    def slips(self, slips: list[SlipTally]) -> Sheet:
        head = [(self.say("slip"), 60), (self.say("slip_count"), 10), (self.say("tried"), 10), (self.say("name"), 60)]
        return head, [
            [self.name_of(one["slip"]), len(one["students"]), one["tried"], ", ".join(one["students"])] for one in slips
        ]


def write(sheets: Sequence[tuple[str, Sheet]]) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]  # here, since the page installs it on first use

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        heading = book.add_format(
            {"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#F4F3EF", "bottom": 1}
        )
        # The quote prefix keeps a text from becoming a formula when the teacher edits its cell.
        text = book.add_format({"text_wrap": True, "valign": "top", "quote_prefix": True})
        number = book.add_format({"valign": "top"})
        for name, (head, rows) in sheets:
            sheet = book.add_worksheet(name)
            for column, (title, width) in enumerate(head):
                sheet.set_column(column, column, width)
                sheet.write_string(0, column, title, heading)
            for line, row in enumerate(rows, 1):
                for column, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(line, column, cell, text)
                    elif cell is not None:
                        sheet.write_number(line, column, cell, number)
            sheet.freeze_panes(1, 2)
            sheet.autofilter(0, 0, len(rows), len(head) - 1)
    return output.getvalue()
