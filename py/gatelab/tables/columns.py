"""What each column is good for: a value to forecast, a code, or a label that tells series apart."""

import re
from collections import Counter

import numpy as np

from gatelab.errors import Refusal
from gatelab.tables.cells import Column, Places, sample_of
from gatelab.tables.choices import NAME_JOINT, Decimal, Question, listed, plain
from gatelab.tables.clock import PART_NAMES, TIME_NAME
from gatelab.tables.numbers import NO_VALUE, decimal_votes, is_number, read_numbers
from gatelab.tables.stamps import is_stamp, normal
from gatelab.tables.table import SUMMARY, Table

CODE_NAME = re.compile(
    r"(코드|번호|순번|연번|순위|지점|측정소|관측소|요일|위도|경도)$|hhmi|^unnamed|^#$"
    r"|(?<![a-z])(id|code|no|stn|station|zip|lat|lon|latitude|longitude|rank|weekday|rownames)\.?$"
)
ROUND_NAME = re.compile(r"회차|일차|주차|차시|t|time|step|day|week|round")
TIME_OF_DAY = re.compile(r"\d\d?:\d\d(:\d\d)?([.,]\d+)?")
PLACE_NAME = re.compile(r"(지점|측정소|관측소)(명|번호|코드)?|station([ _]?(id|name))?")
CLOSING_PRICE = re.compile(r"종가|close")


def undated_rows(table: Table) -> Places:
    """The rows of a table without times: from its first number to its last, less totals and repeated headers."""
    codes = table.cells.codes
    labels = table.cells.line(codes[table.rows, (codes != 0).argmax(axis=1)])
    keep = ~labels.where(lambda text: text[:1].isalpha() and (SUMMARY.fullmatch(plain(text)) or text in table.names))
    kept = np.flatnonzero(keep)
    first, last = (
        next((row for row in rows if any(map(is_number, table.cells.row(row)))), None)
        for rows in (kept.tolist(), kept[::-1].tolist())
    )
    if first is None or last is None:
        raise Refusal("table.no_numbers")
    return first + np.flatnonzero(keep[first : last + 1])


def counts_down(table: Table, rows: Places) -> bool:
    """Whether an undated table numbers its rounds or days from the latest down to the first."""
    for place, name in enumerate(table.names[:3] if len(table.names) > 1 and len(rows) > 2 else []):
        if ROUND_NAME.fullmatch(normal(name)):
            column = table.column(place, rows)
            bare = Column([text.rstrip("회차일주") for text in column.texts], column.index)
            return bool((np.diff(read_numbers(bare, "point").values) < 0).all())
    return False


def number_columns(table: Table, rows: Places, taken: list[int]) -> list[int]:
    """The columns that mostly hold numbers, apart from those that the time has taken."""
    most = max(10, 20_000 // len(table.names))
    places = []
    for place in range(len(table.names)):
        codes = table.cells.codes[rows, place]
        sample = codes[sample_of(np.flatnonzero(codes))]
        texts = [table.cells.texts[code] for code in sample[:: len(sample) // most + 1].tolist()]
        numbers = [is_number(text) for text in texts if text.casefold() not in NO_VALUE]
        if place not in taken and numbers and sum(numbers) * 2 >= len(numbers):
            places.append(place)
    return places


def is_code(name: str) -> bool:
    return bool(CODE_NAME.search(normal(name)))


def default_value(table: Table, rows: Places, places: list[int], time_place: int | None) -> int:
    """The first well-filled column that measures something: never a code, and never a constant."""
    ranked = []
    for place in places:
        name = normal(table.names[place].split(NAME_JOINT)[-1])
        column = table.column(place, rows)
        if (table.layout == "rows" and is_code(name)) or (len(rows) > 1 and _is_constant(column)):
            continue
        head = read_numbers(table.column(place, rows[:200]), "point").values
        counts_rows = (time_place is None or place < time_place) and bool((np.diff(head) == 1).all())
        about_time = bool(TIME_NAME.search(name)) or any(
            form.fullmatch(name) for form in (ROUND_NAME, *PART_NAMES.values())
        )
        full = column.filled.mean() >= 0.5
        ranked.append(((not counts_rows and not about_time, full, bool(CLOSING_PRICE.fullmatch(name))), place))
        if ranked[-1][0][:2] == (True, True) and not any(CLOSING_PRICE.fullmatch(normal(n)) for n in table.names):
            break
    if not places:
        raise Refusal("table.no_numbers")
    if not ranked:
        names = [table.names[place] for place in places]
        raise Question("table.which_value", "value", names, names=listed(names))
    return max(ranked, key=lambda entry: entry[0])[1]


def guess_decimal(table: Table, rows: Places, place: int, others: list[int], semicolons: bool) -> Decimal:
    """The mark that this column shows, or else the other columns. Semicolons are a sign of decimal commas."""
    texts = table.column(place, rows).texts
    with_commas = [text for text in texts if "," in text]
    votes, undecided = decimal_votes(texts[:1000] + with_commas[:5000])
    if not votes and undecided:
        samples = (table.column(other, table.sample).texts for other in others[:50])
        votes = sum((decimal_votes(sample)[0] for sample in samples), Counter())
        if semicolons and len(votes) != 1:
            raise Question("table.which_decimal", "decimal", ["point", "comma"], example=undecided)
    return "comma" if votes["comma"] > votes["point"] else "point"


def label_columns(table: Table, rows: Places, numeric: list[int], taken: list[int], moments: int) -> list[int]:
    """The columns to filter by: words or codes, each used for several rows, and never times.

    So are whole numbers that each come once at every one of the `moments` times, as shops 1, 2 and 3 do.
    """
    places = []
    for place, name in enumerate(table.names if table.layout != "columns" else []):
        is_label = place not in numeric or is_code(name)
        if place in taken or not (is_label or (1 < moments <= len(rows) / 2 and len(numeric) > 1)):
            continue
        counts = np.unique(table.cells.codes[rows, place], return_counts=True)[1]
        if 1 < len(counts) <= len(rows) / 2:
            sample = table.column(place, sample_of(rows))
            whole = all(text.removeprefix("-").isdecimal() for text in sample.texts)
            if not holds_stamps(sample) and (is_label or (whole and (counts % moments == 0).all())):
                places.append(place)
    return places


def holds_stamps(column: Column) -> bool:
    """Whether its texts are mostly dates or times of day, and not mere numbers."""
    texts = [text for text in column.texts if text]
    stamps = [text for text in texts if (is_stamp(text) or TIME_OF_DAY.fullmatch(text)) and not is_number(text)]
    return len(stamps) * 2 > len(texts)


def _is_constant(column: Column) -> bool:
    if len(column.texts) > 20:
        return False
    values = read_numbers(Column(column.texts, np.arange(len(column.texts))), "point").values
    spelled = {text for text, value in zip(column.texts, values, strict=True) if np.isnan(value) and is_number(text)}
    return len(spelled) + len(set(values[~np.isnan(values)].tolist())) <= 1
