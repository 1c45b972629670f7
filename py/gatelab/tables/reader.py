"""The steps from a file to a series. Each follows the student's choice if there is one, and guesses otherwise."""

from functools import cached_property

import numpy as np

from gatelab.errors import Refusal
from gatelab.tables import columns, layouts, series
from gatelab.tables.cells import Grid, Places
from gatelab.tables.choices import Choices, Decimal, Question, Separator, find_name, listed
from gatelab.tables.clock import Clock, check_same_times, count_distinct
from gatelab.tables.files import DataFile
from gatelab.tables.numbers import Numbers, find_placeholders, read_numbers
from gatelab.tables.table import Table
from gatelab.timeseries import Times, TimeSeries, iso_times


class Reader:
    """One reading of a file. A step runs when it is first needed, and may raise a Refusal or a Question."""

    def __init__(self, file: DataFile, choices: Choices) -> None:
        self.file = file
        self.choices = choices

    @cached_property
    def sheet(self) -> str | None:
        """The first sheet with dated numbers, or else the one with the most rows of numbers."""
        sheets = self.file.sheets
        if sheets and "sheet" in self.choices:
            if (place := find_name(self.choices["sheet"], sheets)) is None:
                raise Refusal("table.no_sheet", name=self.choices["sheet"], names=listed(sheets))
            return sheets[place]
        if len(sheets) < 2:
            return next(iter(sheets), None)
        sizes = dict.fromkeys(sheets, 0)
        for name in sheets:
            trial = Reader(self.file, {"sheet": name})
            try:
                sizes[name] = len(trial.data_rows) if trial.numeric else 0
            except Refusal:
                continue
            if trial.clock and sizes[name] > 3:
                return name
        return max(sizes, key=sizes.__getitem__)

    @cached_property
    def separator(self) -> Separator | None:
        return None if self.file.sheets else self.choices.get("separator") or self.file.separator

    @cached_property
    def grid(self) -> Grid:
        grid = self.file.split(self.separator) if self.separator else self.file.sheet(self.sheet or "")
        if not grid.codes.any():
            raise Refusal("table.empty")
        if not 0 <= self.choices.get("header_row", 0) < len(grid.codes):
            raise Refusal("table.no_rows")
        return grid

    @cached_property
    def _arranged(self) -> tuple[Table, Clock | None, dict[str, str]]:
        return layouts.arrange(self.grid, self.choices)

    @property
    def table(self) -> Table:
        return self._arranged[0]

    @property
    def clock(self) -> Clock | None:
        return self._arranged[1]

    @property
    def time_places(self) -> list[int]:
        return [self.clock.place, *self.clock.parts] if self.clock else []

    @cached_property
    def data_rows(self) -> Places:
        """The rows with a time. Without times: from the first number to the last, less totals and notes."""
        if self.clock:
            return np.flatnonzero(self.clock.dates.known)
        return columns.undated_rows(self.table)

    @cached_property
    def numeric(self) -> list[int]:
        return columns.number_columns(self.table, self.data_rows, self.time_places)

    @cached_property
    def labels(self) -> list[int]:
        repeats = self.clock is not None and count_distinct(self.clock.dates.times) <= len(self.data_rows) / 2
        return columns.label_columns(self.table, self.data_rows, self.numeric, self.time_places, repeats)

    @cached_property
    def filtered_rows(self) -> Places:
        """The data rows that pass the filters, in the file's order."""
        if self.clock and self.clock.dates.question:
            raise self.clock.dates.question
        rows = self.data_rows
        if not self.numeric and "value" not in self.choices:
            raise Refusal("table.no_numbers")
        for name, wanted in self._arranged[2].items():
            rows = rows[layouts.rows_with(self.table.column(self.table.place(name), rows), name, wanted)]
        if self.clock and "duplicates" not in self.choices:
            times = self.clock.dates.times[rows]
            if (place := columns.series_label(self.table, rows, times, self.labels, self.numeric)) is not None:
                options = sorted(self.table.column(place, rows).texts)
                name = self.table.names[place]
                raise Question(
                    "table.which_series", "where", options, column=name, count=len(options), values=listed(options, 6)
                )
        return rows

    @cached_property
    def rows(self) -> Places:
        """The same rows, oldest first."""
        rows = self.filtered_rows
        if self.clock:
            return rows[np.argsort(self.clock.dates.times[rows], kind="stable")]
        return rows[::-1] if "time" not in self.choices and columns.counts_down(self.table, rows) else rows

    @cached_property
    def times(self) -> Times | None:
        return self.clock.dates.times[self.rows] if self.clock else None

    @cached_property
    def places(self) -> list[int]:
        """The value's column, then the further inputs'."""
        if "value" in self.choices:
            value = self.table.place(self.choices["value"])
        else:
            value = columns.default_value(self.table, self.rows, self.numeric, self.clock.place if self.clock else None)
        places = list(dict.fromkeys([value, *map(self.table.place, self.choices.get("inputs", []))]))
        for place in places:
            if place in self.time_places:
                raise Refusal("table.value_is_time", column=self.table.names[place])
            if self.clock and place != value:
                check_same_times(self.table, self.clock, place)
        return places

    @cached_property
    def decimals(self) -> list[Decimal]:
        semicolons = self.separator == "semicolon"
        others = self.numeric if self.separator else []  # a workbook's own numbers follow no text
        return [
            self.choices.get("decimal") or columns.guess_decimal(self.table, self.rows, place, others, semicolons)
            for place in self.places
        ]

    @cached_property
    def written(self) -> dict[str, Numbers]:
        """The chosen columns as the file has them, a value per row."""
        found = {}
        for place, decimal in zip(self.places, self.decimals, strict=True):
            name = self.table.names[place]
            found[name] = read_numbers(self.table.column(place, self.rows), decimal)
            if np.isnan(found[name].values).all():
                usable = [self.table.names[other] for other in self.numeric if other != place]
                raise Refusal("table.not_numeric", column=name, names=listed(usable) or "-")
        return found

    @cached_property
    def blanks(self) -> dict[str, str]:
        """What the student said that blanks mean, by column. The name "" stands for the value's column."""
        return {
            self.table.names[self.table.place(name) if name else self.places[0]]: meaning
            for name, meaning in self.choices.get("blanks", {}).items()
        }

    @cached_property
    def values(self) -> dict[str, series.Values]:
        """The same, with placeholders such as -999 taken out, and blanks as 0 where the student said so."""
        found = {name: numbers.values.copy() for name, numbers in self.written.items()}
        for name, values in found.items():
            if self.choices.get("placeholders") != "keep":
                values[find_placeholders(values)] = np.nan
            if self.blanks.get(name) == "zero":
                values[self.written[name].blank] = 0
        return found

    @cached_property
    def draft(self) -> TimeSeries:
        """The series with one row per time, before any question about blanks is answered."""
        if self.times is None:
            return TimeSeries(self.values)
        starts, rule = series.run_starts(self.times), self.choices.get("duplicates")
        for name, values in self.values.items():
            if rule is None and len(clashing := series.clashes(values, starts)):
                raise Question(
                    "table.which_duplicate",
                    "duplicates",
                    ["mean", "sum", "first", "last"],
                    name=name,
                    count=len(clashing),
                    time=iso_times(self.times[starts[clashing[:1]]])[0],
                )
        merged = {name: series.merged(values, starts, rule) for name, values in self.values.items()}
        return TimeSeries(merged, self.times[starts])

    @cached_property
    def blanks_question(self) -> Question | None:
        for name, numbers in self.written.items():
            if name not in self.blanks and series.blanks_may_be_zero(numbers):
                count, rows = int(numbers.blank.sum()), len(numbers.blank)
                return Question(
                    "table.which_blanks", "blanks", ["zero", "missing"], column=name, count=count, rows=rows
                )
        return None

    @property
    def series(self) -> TimeSeries:
        """The series to train on."""
        draft = self.draft
        if self.blanks_question:
            raise self.blanks_question
        return draft
