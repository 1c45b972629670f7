"""A roll or a form's answers as rows of cells, whether pasted or saved by a spreadsheet."""

import csv
import io

from gatelab.tables.cells import tidy
from gatelab.tables.files import DataFile


def sheets_in(content: bytes) -> dict[str, list[list[str]]]:
    """By the sheet's name, which is blank for plain text."""
    opened = DataFile(content)
    if opened.sheets:
        grids = {name: opened.sheet(name) for name in opened.sheets}
        return {name: [grid.row(row) for row in range(len(grid.codes))] for name, grid in grids.items()}
    # The reader chooses a separator by the numbers that it leaves whole, and these tables hold few.
    text = opened.text
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    tabbed = "\t" in text.strip().partition("\n")[0] or text.count("\t") > text.count(",")
    rows = csv.reader(io.StringIO(text, newline=None), delimiter="\t" if tabbed else ",")
    return {"": [[tidy(cell) for cell in row] for row in rows]}
