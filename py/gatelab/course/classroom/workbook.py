"""The teacher's workbook: a sheet for each class to paste into NEIS, and each student's work as evidence for 세특."""

import io
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from gatelab.course.classroom import grading, tally
from gatelab.course.classroom.intake import Grade
from gatelab.course.classroom.students import Student, StudentRow, joined
from gatelab.course.notebook.assignment import Assignment, Rubric
from gatelab.course.progress.marks import UNTRIED
from gatelab.course.progress.mistakes import put_right
from gatelab.course.quiz import bank
from gatelab.messages import Language, word

LONGEST_CELL = 16_000  # Excel's limit is 32,767 UTF-16 units, and a character may take two
UNGRADED: Grade = {"levels": {}, "comment": "", "note": "", "report": ""}
Cell = str | float | None
Sheet = tuple[list[tuple[str, int]], list[list[Cell]]]  # headings with their widths, and rows


@dataclass
class Sheets:
    students: list[Student]
    assignment: Assignment
    rubric: Rubric
    grades: dict[str, Grade]  # by each row's first key
    language: Language
    labels: dict[str, str]  # what only the page can word: lessons by route, `code.NAME`, `prediction ID[.OPTION]`

    def say(self, name: str, **values: str | float) -> str:
        return word(f"classroom.{name}", values, self.language)

    def label(self, name: str) -> str:
        return self.labels.get(name, name)

    def head(self, **widths: int) -> list[tuple[str, int]]:
        return [(self.say(name), width) for name, width in widths.items()]

    def who(self) -> list[tuple[str, int]]:
        return self.head(room=6, seat=7, name=12)

    def grade(self, row: StudentRow) -> Grade:
        return self.grades.get(row["keys"][0], UNGRADED)

    def of_class(self, students: list[Student]) -> Sheet:
        head = [
            *self.who(),
            *self.head(rubric=10, score=10),
            *((one["title"], 11) for one in self.rubric["criteria"]),
            *((self.label(route), 11) for route in self.assignment["lessons"]),
            *self.head(comment=40, note=40, number=9, flags=40),
        ]
        return head, [
            [
                *_who(row),
                grading.total_of(self.rubric, grade["levels"]),
                row["score"],
                *grading.points_of(self.rubric, grade["levels"]),
                *(None if row["score"] is None else round(score or 0, 1) for score in row["lessons"]),
                grade["comment"],
                grade["note"],
                row["number"],
                ", ".join(word(flag["code"], flag["values"], self.language) for flag in row["flags"]),
            ]
            for row, grade in ((one.row, self.grade(one.row)) for one in students)
        ]

    def questions(self) -> Sheet:
        head = [
            (self.say("question", lesson=self.label(route), number=number + 1), 11)
            for route in self.assignment["lessons"]
            for number in range(len(bank.ids_of(route)))
        ]
        return [*self.who(), *head], [[*_who(one.row), *one.row["questions"]] for one in self.students]

    def _evidence(self, student: Student) -> Iterator[tuple[str, str, str]]:
        chosen = self.grade(student.row)["report"]
        work = joined(student.submissions, chosen if chosen in student.row["keys"] else student.row["report"])
        for asked in self.assignment["questions"]:
            if asked["id"] in work["answers"]:
                yield "own_words", asked["ask"], work["answers"][asked["id"]]
        for one in work["writing"]:
            yield "own_words", one["label"][self.language], one["text"]
        if work["runs"]:
            yield "runs", "", self.say("run_count", count=work["runs"])
        for name, made in work["predictions"].items():
            guess, actual = (
                self.labels.get(f"prediction {name}.{text}", text) for text in (made["guess"], made["actual"])
            )
            yield "prediction", self.label(f"prediction {name}"), self.say("guessed", guess=guess, actual=actual or "—")
        for question, found in tally.misconceptions_in(work, [name.partition(".")[0] for name in work["slips"]]):
            if put_right(question, work["marks"].get(question, UNTRIED)):
                yield "mended", self.label(question.partition(".")[0]), found["name"][self.language]
        for sheet in work["code"]:
            yield "passed_code" if sheet["solved"] else "code", self.label(f"code.{sheet['name']}"), sheet["code"]

    def evidence(self) -> Sheet:
        return [*self.who(), *self.head(kind=16, topic=36, content=90)], [
            [*_who(one.row), self.say(kind), topic, text[start : start + LONGEST_CELL]]
            for one in self.students
            if one.work
            for kind, topic, text in self._evidence(one)
            for start in range(0, len(text) or 1, LONGEST_CELL)
        ]

    def mistakes(self) -> Sheet:
        return self.head(room=8, mistake=50, mistake_count=10, tried=10, name=60), [
            [group, one["misconception"]["name"][self.language], len(who), one["tried"], ", ".join(who)]
            for group, students in tally.by_class(self.students).items()
            for one in tally.tally_of(group, students, self.assignment["lessons"])["mistakes"]
            for who in [one["students"]]
        ]

    def title_of(self, group: str) -> str:
        if re.fullmatch(r"[\d-]+", group):
            return self.say("class_title", group=group)
        return group or self.say("no_class")

    def workbook(self) -> bytes:
        classes = tally.by_class(self.students).items()
        others = {"questions_sheet": self.questions(), "evidence_sheet": self.evidence(), "mistakes": self.mistakes()}
        return write(
            [
                *((self.title_of(group), self.of_class(students)) for group, students in classes),
                *((self.say(name), sheet) for name, sheet in others.items()),
            ]
        )


def _who(row: StudentRow) -> list[Cell]:
    return [row["room"], row["seat"] or row["number"], row["name"]]


def _sheet_name(wanted: str, taken: Collection[str]) -> str:
    """Excel allows 31 characters, not all signs, and no name twice."""
    name = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", wanted)[:25].strip() or "_"
    return f"{name} {len(taken) + 1}" if name.lower() in map(str.lower, taken) else name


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
            sheet = book.add_worksheet(_sheet_name(name, book.sheetnames))
            for column, (title, width) in enumerate(head):
                sheet.set_column(column, column, width)
                sheet.write_string(0, column, title, heading)
            for line, row in enumerate(rows, 1):
                for column, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(line, column, cell, text)
                    elif cell is not None:
                        sheet.write_number(line, column, cell, number)
            sheet.freeze_panes(1, 3)
            sheet.autofilter(0, 0, len(rows), len(head) - 1)
    return output.getvalue()
