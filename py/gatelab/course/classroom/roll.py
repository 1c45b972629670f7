"""The class's roll, as pasted from a spreadsheet or typed, and who on it has handed in."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

HEADINGS = {"이름", "성명", "학번", "번호", "학년", "name", "number", "studentnumber"}
# Short numbers count only at the start of a cell, since a name may end in one.
NUMBERS = re.compile(r"^(?:[0-9]+(?:학년|반|번|[.)-])? *)+|[0-9]{4,}")


class Pupil(NamedTuple):
    number: str
    name: str

    def plain(self) -> "Pupil":
        """Without the differences of width, spacing and case that typing makes."""
        number, name = ("".join(unicodedata.normalize("NFKC", text).split()).casefold() for text in self)
        return Pupil(
            _number(re.findall("[0-9]+", number)) if re.fullmatch("[0-9학년반번./-]+", number) else number, name
        )


def _number(groups: list[str]) -> str:
    """A 학번 as it stands, or made of year, class and number. A row's count may come before either."""
    if long := [group for group in groups if len(group) >= 4]:
        return long[0]
    if len(groups) >= 3:
        return f"{groups[-3]}{groups[-2]:0>2}{groups[-1]:0>2}"
    return groups[-1] if groups else ""


def _pupils_in(line: str) -> list[Pupil]:
    cells = [cell.strip(' "') for cell in re.split("[\t,;]", line)]
    if any(Pupil("", cell.strip(".")).plain().name in HEADINGS for cell in [*cells, *line.split()]):
        return []
    names = [name for cell in cells if (name := " ".join(NUMBERS.sub("", cell).split()))]
    numbers = [group for cell in cells for found in NUMBERS.findall(cell) for group in re.findall("[0-9]+", found)]
    if "\t" not in line and len(names) > 1 and len(numbers) in (0, len(names)):
        return [pupil for cell in cells for pupil in _pupils_in(cell)]
    return [Pupil(_number(numbers), names[0] if names else "")] if names or numbers else []


def read_roll(text: str) -> list[Pupil]:
    return [pupil for line in unicodedata.normalize("NFKC", text).splitlines() for pupil in _pupils_in(line)]


def match(roll: list[Pupil], handed_in: list[Pupil]) -> dict[int, int]:
    """From places on the roll to places among the hand-ins: by name and number, then by either if it is unique."""
    pairs: dict[int, int] = {}
    wanted, given = [pupil.plain() for pupil in roll], [pupil.plain() for pupil in handed_in]
    keys: list[Callable[[Pupil], str]] = ["|".join, lambda pupil: pupil.name, lambda pupil: pupil.number]
    for key in keys:
        for place, pupil in enumerate(wanted):
            if place in pairs or not key(pupil):
                continue
            rivals = [other for other, one in enumerate(wanted) if other not in pairs and key(one) == key(pupil)]
            found = [other for other, one in enumerate(given) if key(one) == key(pupil) and other not in pairs.values()]
            if found and (key is keys[0] or len(found) == len(rivals) == 1):
                pairs[place] = found[0]
    return pairs
