"""A class's roll, read from a school's table or from typed lines."""

import re
import unicodedata
from itertools import pairwise, zip_longest
from typing import NamedTuple, TypedDict

from gatelab.course.classroom.sheets import sheets_in
from gatelab.errors import Refusal

MOST_PUPILS = 1000
HEADINGS = {
    "name": "이름|성명|학생명|학생이름|학생성명|name|student|studentname|fullname",
    "number": "학번|studentnumber|studentid|id",
    "place": "(학년/)?반[/-]번호",
    "year": "학년|grade|year",
    "room": "반|학급|class",
    "seat": "번호|번|출석번호|number",
}
TITLE = re.compile(r"명렬|명단|명부|학년도|학교|담임|합계|총원|\d명$|\b(roll|roster|school|total)\b", re.IGNORECASE)
CLASS = re.compile(r"(?:(\d) ?학년 ?)?(\d{1,2}) ?반|(?<![\d-])(\d)-(\d{1,2})(?![\d-])")
DATE_OR_PHONE = re.compile(r"(\d{4}|\d\d(?=[./-]\d\d[./-]))[./-] ?\d\d?[./-] ?\d\d?\.?|0\d\d?-\d{3,4}-\d{4}")
SEX = re.compile(r"\(?(남|여|남자|여자|남성|여성|m|f|male|female)\)?", re.IGNORECASE)
AS_DATE = re.compile(r"(?:\d{4}-)?(\d\d)[월-] ?(\d\d)일?")  # what Excel makes of 3/1
# Short numbers count only at the start of a cell, since a name may end in one.
NUMBERS = re.compile(r"^(?:[0-9]+(?:학년|반|번|[.)/-])? *)+|[0-9]{4,}")


class Pupil(TypedDict):
    number: str  # a 학번 such as 20301, or as much of one as is known: `3-1` with no year, `1` with no class
    name: str


class Roll(TypedDict):
    source: str
    columns: list[str]  # the headings of those that were taken
    pupils: list[Pupil]
    skipped: list[str]  # lines that name no pupil


class Place(NamedTuple):
    """The parts of a 학번, each 0 if unknown. `other` is an id of another form."""

    year: int = 0
    room: int = 0
    seat: int = 0
    other: str = ""

    def agrees(self, that: "Place") -> bool:
        if self.other or that.other:
            return self.other == that.other
        return self.seat == that.seat > 0 and all(a == b for a, b in zip(self[:2], that[:2], strict=True) if a and b)

    def within(self, group: "Place") -> "Place":
        return self if self.other else Place(self.year or group.year, self.room or group.room, self.seat)

    @property
    def group(self) -> str:
        return "-".join(str(part) for part in (self.year, self.room) if part) if self.room else ""

    @property
    def number(self) -> str:
        if self.other or not self.seat:
            return self.other
        if self.year and self.room:
            return f"{self.year}{self.room:02}{self.seat:02}"
        return f"{self.room}-{self.seat}" if self.room else str(self.seat)


def plain(text: str) -> str:
    """Without the differences of width, spacing and case that typing makes."""
    return "".join(unicodedata.normalize("NFKC", text).split()).casefold()


def place_of(number: str) -> Place:
    text = unicodedata.normalize("NFKC", number).strip()
    groups = re.findall("[0-9]+", text)
    if not groups or not re.fullmatch("[0-9학년반번./ -]+", text):
        return Place(other=plain(text))
    if len(groups) == 1 and (whole := re.fullmatch(r"([1-6])(\d\d?)(\d\d)", groups[0])):
        groups = list(whole.groups())
    if len(groups) > 3 or any(len(group) > 2 for group in groups):
        return Place(other=plain(text))
    year, room, seat = [0, 0, *map(int, groups)][-3:]
    return Place(year, room, seat)


def _class_in(title: str) -> Place | None:
    found = CLASS.search(title)
    return found and Place(int(found[1] or found[3] or 0), int(found[2] or found[4]))


def pupils_in(cells: list[str]) -> list[Pupil]:
    """A row with no headings to go by: its numbers and its first name, or a list of pupils between commas."""
    words = (DATE_OR_PHONE.sub("", cell).split() for cell in cells)
    cells = [" ".join(word for word in cell if not SEX.fullmatch(word)) for cell in words]
    names = [name for cell in cells if (name := " ".join(NUMBERS.sub("", cell).split()))]
    numbered = [cell for cell in cells if NUMBERS.search(cell) and NUMBERS.sub("", cell).strip()]
    if len(numbered) > 1:
        return [pupil for cell in numbered for pupil in pupils_in([cell])]
    groups = [group for cell in cells for found in NUMBERS.findall(cell) for group in re.findall("[0-9]+", found)]
    short = "-".join([group for group in groups if len(group) <= 2][-3:])
    # A row's count may come before the 학번, and a birth date of six or eight digits after it.
    ranked = [*(one for one in groups if len(one) in (4, 5)), short, *(one for one in groups if len(one) > 2)]
    number = next(filter(None, ranked), "")
    return [{"number": place_of(number).number, "name": names[0] if names else ""}] if names or number else []


def _columns(cells: list[str]) -> dict[str, int]:
    """Each heading's first column, if this row is one of headings."""
    found = {
        role: column
        for column, cell in reversed(list(enumerate(cells)))
        for role, pattern in HEADINGS.items()
        if re.fullmatch(pattern, re.sub(r"\(.*\)|\.$", "", plain(cell)))
    }
    return found if "name" in found else {}


def _under(given: dict[str, str], numbered: bool) -> list[Pupil]:
    """A row by its headings. NEIS prints the school and page there too, and its 학번 may be a serial number."""
    name, written = given.get("name", ""), place_of(given.get("number", ""))
    seat = AS_DATE.sub(r"\1/\2", given["place"]) if "place" in given else given.get("seat", "")
    _, year, room, _ = place_of(given["room"])  # the cell may read 2-3
    parts = place_of(seat).within(Place(year or place_of(given["year"]).seat, room))
    number = (parts if not written.number or (written.other and parts.room and parts.seat) else written).number
    is_name = any(map(str.isalpha, name)) and not TITLE.search(name)
    return [{"number": number, "name": name}] if is_name and (re.search(r"\d", number) or not numbered) else []


def _read(rows: list[list[str]], source: str) -> Roll:
    roll: Roll = {"source": source, "columns": [], "pupils": [], "skipped": []}
    rows = [[unicodedata.normalize("NFKC", cell) for cell in row] for row in rows if any(row)]
    headed = any(map(_columns, rows))
    group, columns = _class_in(source) or Place(), dict[str, int]()
    given: dict[str, str] = {}
    for above, cells in pairwise([[], *rows]):
        line = " ".join(filter(None, cells))
        stacked = [lower or upper for upper, lower in zip_longest(above, cells, fillvalue="")]
        headings = stacked if len(_columns(stacked)) > max(len(_columns(above)), len(_columns(cells))) else cells
        if found := _columns(headings):
            columns, roll["columns"] = found, [headings[column] for column in sorted(found.values())]
            continue
        is_title = TITLE.search(line) or _columns(line.split()) or not CLASS.sub("", line).strip()
        if columns:
            merged = {role: given.get(role, "") for role in ("year", "room")}  # such a cell is filled in its top row
            given = merged | {role: cells[at] for role, at in columns.items() if any(cells[at : at + 1])}
            pupils = [] if is_title and len(columns) == 1 else _under(given, numbered=len(columns) > 1)
        elif headed or is_title:
            pupils = []
        elif len(cells) > 2 and not re.search(r"\d", line):
            pupils = [pupil for cell in cells for pupil in pupils_in([cell])]
        else:
            pupils = pupils_in(cells)
        roll["pupils"] += [{**one, "number": place_of(one["number"]).within(group).number} for one in pupils]
        if not pupils:
            roll["skipped"].append(line)
            group = _class_in(line) or group
    unnumbered = [one for one in roll["pupils"] if not one["number"]]
    if 4 * len(unnumbered) <= len(roll["pupils"]):  # among numbered lines, these are titles and notes
        roll["pupils"] = [one for one in roll["pupils"] if one["number"]]
        roll["skipped"] += [one["name"] for one in unnumbered]
    return roll


def _side_by_side(rows: list[list[str]]) -> list[list[list[str]]]:
    """The tables of a sheet whose headings repeat, or that has a column of names for each class: 번호, 1반, 2반."""
    for line, cells in enumerate(rows):
        names = [column for column, cell in enumerate(cells) if _columns([cell])]
        classes = [column for column, cell in enumerate(cells) if CLASS.fullmatch(cell) and "반" in cell]
        if len(names) > 1 and cells[names[0]] == cells[names[1]]:
            width, margin = names[1] - names[0], next(column for column, cell in enumerate(cells) if cell)
            titles = [row for row in rows[:line] if sum(map(bool, row)) == 1]  # each stands over all the tables
            starts = (margin + name - names[0] for name in names)
            return [[row if row in titles else row[start : start + width] for row in rows] for start in starts]
        if len(classes) > 1 and not any(map(_columns, rows)):
            body = [row for row in rows[line + 1 :] if row]
            return [
                [[cells[column]], ["번호", "이름"], *([row[0], *row[column : column + 1]] for row in body)]
                for column in classes
            ]
    return [rows]


def is_surely_roll(roll: Roll) -> bool:
    whole = (place_of(one["number"]).year and plain(one["name"]).isalpha() for one in roll["pupils"])
    return bool(roll["columns"]) or (len(roll["pupils"]) > 1 and all(whole))


def read_rolls(content: bytes, source: str) -> list[Roll]:
    """One for each table that holds pupils."""
    sheets = sheets_in(content)
    if sum(any(row) for rows in sheets.values() for row in rows) > MOST_PUPILS:
        raise Refusal("classroom.long_roll", limit=MOST_PUPILS)
    rolls = [_read(rows, f"{name} {source}".strip()) for name, sheet in sheets.items() for rows in _side_by_side(sheet)]
    if not any(roll["pupils"] for roll in rolls):
        raise Refusal("classroom.no_pupils")
    return [roll for roll in rolls if roll["pupils"]]
