"""Reading the files that students bring, in small steps.

bytes → cells (`files`, `text`, `workbook`, `markup`) → table (`table`, `layouts`) → times (`stamps`, `times`, `clock`)
→ numbers (`numbers`, `columns`) → series (`series`, `stations`, `inputs`) → the series that a question is about
(`prepare`, `periods`, `joining`). `reader` runs them in turn.
"""

from gatelab.tables.choices import Choices, Question
from gatelab.tables.files import DataFile
from gatelab.tables.reader import Reader
from gatelab.timeseries import TimeSeries

__all__ = ["Choices", "DataFile", "Question", "Reader", "read_series"]


def read_series(data: bytes, choices: Choices | None = None, join: bytes | None = None) -> TimeSeries:
    """The series in a file's bytes, prepared as `choices` say, and joined by time with a second file's if given.

    Raises a Question if the file is ambiguous, and a Refusal if it holds no series.
    """
    return Reader(DataFile(data), choices or {}, None if join is None else DataFile(join)).series
