"""From a file to the rows of one series, oldest first."""

from functools import cached_property

import numpy as np

from gatelab.calendars import Times
from gatelab.errors import Refusal
from gatelab.tables import columns, labelled, layouts, stations
from gatelab.tables.cells import Grid, Places, check_rows
from gatelab.tables.choices import Choices, Question, Separator, find_name, listed
from gatelab.tables.clock import Clock, check_time_column, count_distinct, find_stopwatch
from gatelab.tables.files import DataFile
from gatelab.tables.table import Table, check_header_row, check_width


class RowReader:
    """A step runs when it is first needed. It follows the student's choice, or guesses, or raises a Question."""

    def __init__(self, file: DataFile, choices: Choices) -> None:
        self.file, self.choices = file.in_encoding(choices.get("encoding")), choices

    @cached_property
    def sheet(self) -> str | None:
        """The first sheet with dated numbers, or else the one with the most rows of numbers."""
        sheets = self.file.sheets
        if len(sheets) < 2 or "sheet" in self.choices:
            return self.file.sheet_named(self.choices.get("sheet"))
        sizes = dict.fromkeys(sheets, 0)
        for name in sheets:
            trial = RowReader(self.file, {"sheet": name})
            try:
                sizes[name] = len(trial.data_rows) if trial.numeric else 0
            except Refusal:
                continue
            if trial.clock and sizes[name] > 3:
                return name
        return max(sizes, key=sizes.__getitem__)

    @property
    def separator(self) -> Separator | None:
        return None if self.file.sheets else self.choices.get("separator") or self.file.separator

    @cached_property
    def grid(self) -> Grid:
        grid = self.file.grid(self.sheet, self.choices.get("separator"))
        check_header_row(grid, self.choices.get("header_row", 0))
        return grid

    @cached_property
    def _arranged(self) -> tuple[Table, Clock | None, dict[str, str]]:
        try:
            table, clock, where = layouts.arrange(self.grid, self.choices)
        except Refusal as refusal:
            if refusal.code == "table.no_numbers":
                labelled.check_is_series(self.grid, None, None)
            raise
        if "value" not in self.choices:
            labelled.check_is_series(self.grid, table, clock)
        return table, clock, where

    @property
    def table(self) -> Table:
        return self._arranged[0]

    @property
    def clock(self) -> Clock | None:
        return self._arranged[1]

    @cached_property
    def stopwatch(self) -> tuple[int, bool] | None:
        return None if self.clock else find_stopwatch(self.table, self.data_rows, self.choices)

    @property
    def time_places(self) -> list[int]:
        return [self.clock.place, *self.clock.parts] if self.clock else [self.stopwatch[0]] if self.stopwatch else []

    @property
    def time_names(self) -> list[str]:
        return [self.table.names[place] for place in self.time_places]

    @cached_property
    def data_rows(self) -> Places:
        """The rows with a time. Without times: from the first number to the last, less totals and notes."""
        rows = np.flatnonzero(self.clock.dates.known) if self.clock else columns.undated_rows(self.table)
        check_rows(len(rows))
        return rows

    @property
    def skipped_rows(self) -> Places:
        """The rows under the header that hold something, and are not data."""
        return np.setdiff1d(np.flatnonzero(self.table.cells.codes.any(axis=1)), self.data_rows, assume_unique=True)

    @cached_property
    def numeric(self) -> list[int]:
        return columns.number_columns(self.table, self.data_rows, self.time_places)

    @cached_property
    def labels(self) -> list[int]:
        moments = count_distinct(self.clock.dates.times) if self.clock else 0
        return columns.label_columns(self.table, self.data_rows, self.numeric, self.time_places, moments)

    @cached_property
    def matching_rows(self) -> Places:
        """The data rows that pass the filters, in the file's order."""
        if self.clock and self.clock.dates.question:
            raise self.clock.dates.question
        rows = self.data_rows
        if not self.numeric and "value" not in self.choices:
            raise Refusal("table.no_numbers")
        for name, wanted in self._arranged[2].items():
            rows = rows[layouts.rows_with(self.table.column(self.table.place(name), rows), name, wanted)]
        return rows

    @cached_property
    def station_places(self) -> list[int]:
        """The columns that tell apart what is left at each time."""
        if not self.clock or ("duplicates" in self.choices and "stations" not in self.choices):
            return []
        rows, value = self.matching_rows, find_name(self.choices.get("value", ""), self.table.names)
        labels = [place for place in self.labels if place != value or place not in self.numeric]
        return stations.station_columns(self.table, rows, self.clock.dates.times[rows], labels, self.numeric)

    @cached_property
    def filtered_rows(self) -> Places:
        """The same rows, once it is settled that they are one series."""
        rows = self.matching_rows
        if self.clock and not self.choices.keys() & {"time", "duplicates", "stations"}:
            check_time_column(self.table, self.clock, rows)
        for place in self.station_places:
            column = self.table.column(place, rows)
            if "stations" not in self.choices:
                check_width(len(column.texts))
                options, name = sorted(column.texts), self.table.names[place]
                raise Question(
                    "table.which_series", "where", options, column=name, count=len(options), values=listed(options, 6)
                )
            rows = rows[~stations.totals(column)]
        return rows

    @cached_property
    def rows(self) -> Places:
        """The same rows, oldest first."""
        rows = self.filtered_rows
        if self.clock:
            return rows[np.argsort(self.clock.dates.times[rows], kind="stable")]
        if self.stopwatch:
            return rows[::-1] if self.stopwatch[1] else rows
        return rows[::-1] if "time" not in self.choices and columns.counts_down(self.table, rows) else rows

    @property
    def reordered(self) -> int:
        return int((self.rows != self.filtered_rows).sum())

    @cached_property
    def times(self) -> Times | None:
        return self.clock.dates.times[self.rows] if self.clock else None
