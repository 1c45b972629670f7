"""Reading the files that students bring, in small steps.

bytes → cells (`files`, `text`, `workbook`, `markup`) → table (`table`, `layouts`) → times (`stamps`, `times`, `clock`)
→ numbers (`numbers`, `columns`) → series (`series`, `stations`, `inputs`) → the series that a question is about
(`prepare`, `periods`, `joining`). `rows`, `values` and `reader` run them in turn.
"""

from gatelab.errors import Refusal
from gatelab.tables.choices import Choices, Question
from gatelab.tables.files import DataFile
from gatelab.tables.reader import Reader
from gatelab.tables.rows import RowReader
from gatelab.tables.table import Table, tall_table
from gatelab.timeseries import TimeSeries

__all__ = ["Choices", "DataFile", "Question", "Reader", "Table", "read_series", "read_table"]


def read_series(data: bytes, choices: Choices | None = None, join: bytes | None = None) -> TimeSeries:
    """The series in a file's bytes, prepared as `choices` say, and joined by time with a second file's if given.

    Raises a Question if the file is ambiguous, and a Refusal if it holds no series.
    """
    return Reader(DataFile(data), choices or {}, None if join is None else DataFile(join)).series


def read_table(data: bytes, choices: Choices | None = None) -> Table:
    """A file's named columns of texts, for data that is not a series, such as labelled reviews or sensor logs."""
    reader = RowReader(DataFile(data), choices or {})
    grid = reader.grid
    try:
        return tall_table(grid, reader.choices.get("header_row"))
    except Refusal as refusal:
        if refusal.code != "table.no_numbers":
            raise
        return tall_table(grid, int(grid.codes.any(axis=1).argmax()) + 1)  # all words, so the first row is the names
