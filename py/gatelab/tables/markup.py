"""The "Excel files" that some portals send, which are really an HTML table or Excel 2003 XML."""

from html.parser import HTMLParser

from gatelab.errors import Refusal
from gatelab.tables.cells import Grid, check_size, grid_of

MAX_SPAN = 1_000


def markup_grids(text: str) -> dict[str, Grid]:
    """Each table, by its sheet's name or its number."""
    parser = _Tables()
    parser.feed(text)
    grids = {name: grid_of(rows) for name, rows in parser.tables.items() if rows}
    if not grids:
        raise Refusal("table.web_page")
    return grids


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: dict[str, list[list[str]]] = {}
        self.rows: list[list[str]] = []
        self.sheet_name = ""
        self.cell: int | None = None
        self.spanning: dict[int, tuple[list[str], int, int]] = {}  # by column: the row and place of a cell, its end

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        numbers = {name: min(int(text), MAX_SPAN) for name, text in attrs if text and text.isdecimal()}
        if tag == "worksheet":
            self.sheet_name = dict(attrs).get("ss:name") or ""
        elif tag == "table":
            self.rows, self.spanning, self.cell = [], {}, None
            self.tables[self.sheet_name or str(len(self.tables) + 1)] = self.rows
        elif tag in ("tr", "row"):
            self.rows.append([])
            self.cell = None
        elif tag in ("td", "th", "cell") and self.rows:
            self._open_cell(numbers)
        elif tag == "br":
            self.handle_data(" ")

    def _open_cell(self, numbers: dict[str, int]) -> None:
        row = self.rows[-1]
        while (above := self.spanning.get(len(row))) and len(self.rows) < above[2]:
            row.append(above[0][above[1]])
        row.extend([""] * (numbers.get("ss:index", 0) - 1 - len(row)))
        self.cell = len(row)
        across = max(numbers.get("colspan", 1), numbers.get("ss:mergeacross", 0) + 1)
        down = max(numbers.get("rowspan", 1), numbers.get("ss:mergedown", 0) + 1)
        for _ in range(across):
            self.spanning[len(row)] = (row, len(row), len(self.rows) + down)
            row.append("")
        check_size(len(self.rows), len(row))

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "table"):
            self.cell = None

    def handle_data(self, data: str) -> None:
        if self.cell is not None:
            self.rows[-1][self.cell] += data
