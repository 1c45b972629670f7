"""The steps from a file to a series. Each follows the student's choice if there is one, and guesses otherwise."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

import numpy as np

from gatelab.calendars import Whole
from gatelab.errors import Refusal
from gatelab.preparation import Preparation, preparation_in
from gatelab.tables import columns, inputs, labelled, layouts, series, stations
from gatelab.tables.cells import Grid, Places, check_rows
from gatelab.tables.choices import Choices, Decimal, Question, Separator, Triangle, about_second_file, find_name, listed
from gatelab.tables.clock import Clock, check_same_times, check_time_column, count_distinct, find_stopwatch
from gatelab.tables.files import DataFile
from gatelab.tables.joining import TWIN
from gatelab.tables.numbers import Numbers, find_placeholders, guess_suffix, guess_triangle, read_numbers
from gatelab.tables.prepare import Prepared, prepare
from gatelab.tables.table import Table, check_width
from gatelab.timeseries import CALENDAR_COLUMN, Times, TimeSeries, iso_times

Found = TypeVar("Found")

# These matter only once the series is made, so only to `joined` and `prepared`.
LATE_CHOICES = Preparation.__annotations__.keys() - {"stations"} | {"joined"}


class step(Generic[Found]):
    """A step of reading the file. What it finds is kept in `Reader.found`, which readers of one series share."""

    def __init__(self, work: Callable[["Reader"], Found]) -> None:
        self.work, self.__doc__ = work, work.__doc__

    def __get__(self, reader: "Reader", owner: type) -> Found:
        if self not in reader.found:
            reader.found[self] = self.work(reader)
        return cast(Found, reader.found[self])


class Reader:
    """One reading of a file. A step runs when it is first needed, and may raise a Refusal or a Question."""

    def __init__(self, file: DataFile, choices: Choices, second: DataFile | None = None) -> None:
        """`second` is a file to join, read as `choices["joined"]` says."""
        self.file = file.in_encoding(choices.get("encoding"))
        self.opened = file
        self.choices = choices
        self.second = second
        self.found: dict[step[Any], object] = {}
        self._last_joined: Reader | None = None

    def with_choices(self, choices: Choices, second: DataFile | None = None) -> "Reader":
        """Another reading of the file, which spares the work that the changed choices cannot touch."""
        reader = Reader(self.opened, choices, second)
        early = Choices.__annotations__.keys() - LATE_CHOICES
        if (second is None) == (self.second is None) and all(
            choices.get(key) == self.choices.get(key) for key in early
        ):
            reader.found = self.found
        reader._last_joined = self._last_joined
        return reader

    @step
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

    @step
    def separator(self) -> Separator | None:
        return None if self.file.sheets else self.choices.get("separator") or self.file.separator

    @step
    def grid(self) -> Grid:
        grid = self.file.split(self.separator) if self.separator else self.file.sheet(self.sheet or "")
        if not grid.codes.any():
            raise Refusal("table.empty")
        if not 0 <= self.choices.get("header_row", 0) < len(grid.codes):
            raise Refusal("table.no_rows")
        return grid

    @step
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

    @step
    def stopwatch(self) -> tuple[int, bool] | None:
        return None if self.clock else find_stopwatch(self.table, self.data_rows, self.choices)

    @property
    def time_places(self) -> list[int]:
        return [self.clock.place, *self.clock.parts] if self.clock else [self.stopwatch[0]] if self.stopwatch else []

    @step
    def data_rows(self) -> Places:
        """The rows with a time. Without times: from the first number to the last, less totals and notes."""
        rows = np.flatnonzero(self.clock.dates.known) if self.clock else columns.undated_rows(self.table)
        check_rows(len(rows))
        return rows

    @step
    def numeric(self) -> list[int]:
        return columns.number_columns(self.table, self.data_rows, self.time_places)

    @step
    def labels(self) -> list[int]:
        moments = count_distinct(self.clock.dates.times) if self.clock else 0
        return columns.label_columns(self.table, self.data_rows, self.numeric, self.time_places, moments)

    @step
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

    @step
    def station_places(self) -> list[int]:
        """The columns that tell apart what is left at each time."""
        if not self.clock or ("duplicates" in self.choices and "stations" not in self.choices):
            return []
        rows, value = self.matching_rows, find_name(self.choices.get("value", ""), self.table.names)
        labels = [place for place in self.labels if place != value or place not in self.numeric]
        return stations.station_columns(self.table, rows, self.clock.dates.times[rows], labels, self.numeric)

    @step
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

    @step
    def rows(self) -> Places:
        """The same rows, oldest first."""
        rows = self.filtered_rows
        if self.clock:
            return rows[np.argsort(self.clock.dates.times[rows], kind="stable")]
        if self.stopwatch:
            return rows[::-1] if self.stopwatch[1] else rows
        return rows[::-1] if "time" not in self.choices and columns.counts_down(self.table, rows) else rows

    @step
    def times(self) -> Times | None:
        return self.clock.dates.times[self.rows] if self.clock else None

    @step
    def station_series(self) -> list[int]:
        """Where times run across, each station is a column of the table. Those to combine, if that is asked for."""
        if "stations" not in self.choices or self.table.layout != "columns":
            return []
        return [place for place in self.numeric if not stations.is_total(self.table.names[place])] or self.numeric

    @step
    def value_place(self) -> int:
        if self.station_series:
            return self.station_series[0]
        if "value" in self.choices:
            return self.table.place(self.choices["value"])
        return columns.default_value(self.table, self.rows, self.numeric, self.clock.place if self.clock else None)

    @step
    def uses(self) -> dict[str, inputs.Use]:
        return inputs.column_uses(self.table, self.rows, self.numeric, self.time_places)

    @step
    def _inputs(self) -> tuple[list[tuple[int, str | None]], list[str]]:
        """This file's further inputs, with the word of one like `weather=rain`; and names left for the second file."""
        own: list[tuple[int, str | None]] = [(place, None) for place in self.station_series]
        others = []
        for name in self.choices.get("inputs", []):
            if find_name(name, self.table.names) is None:
                column, equals, word = name.rpartition("=")
                if equals and column in self.table.names:
                    own.append((self.table.place(column), word))
                    continue
                if CALENDAR_COLUMN.fullmatch(name):
                    continue
                if self.second and not name.isdecimal():
                    others.append(name.removesuffix(TWIN))
                    continue
            own.append((self.table.place(name), None))
        return own, others

    @property
    def input_places(self) -> list[int]:
        return list(dict.fromkeys(place for place, _ in self._inputs[0] if place != self.value_place))

    @step
    def places(self) -> list[int]:
        """The value's column, then the further inputs' that hold numbers."""
        further = self.input_places
        for place in (self.value_place, *further):
            if place in self.time_places:
                raise Refusal("table.value_is_time", column=self.table.names[place])
            if self.clock and place != self.value_place:
                check_same_times(self.table, self.clock, place)
        return [self.value_place, *(place for place in further if place in self.numeric)]

    @step
    def decimals(self) -> list[Decimal]:
        semicolons = self.separator == "semicolon"
        others = self.numeric if self.separator else []  # a workbook's own numbers follow no text
        return [
            self.choices.get("decimal") or columns.guess_decimal(self.table, self.rows, place, others, semicolons)
            for place in self.places
        ]

    def triangle(self, place: int) -> Triangle | None:
        """What △ means in that column, if it has any."""
        guess = guess_triangle(self.table.column(place, self.data_rows).texts)
        return guess and self.choices.get("triangle", guess)

    @step
    def written(self) -> dict[str, Numbers]:
        """The chosen columns as the file has them, a value per row."""
        found = {}
        for place, decimal in zip(self.places, self.decimals, strict=True):
            name = self.table.names[place]
            column = self.table.column(place, self.rows)
            suffix = self.choices.get("suffix") or guess_suffix(name, column.texts)
            if suffix is None:
                example = next(text for text in column.texts if text.endswith("K"))
                raise Question("table.which_suffix", "suffix", ["unit", "scale"], name=name, example=example)
            found[name] = read_numbers(column, decimal, suffix, self.triangle(place) or "fall")
            if np.isnan(found[name].values).all():
                usable = [self.table.names[other] for other in self.numeric if other != place]
                raise Refusal("table.not_numeric", column=name, names=listed(usable) or "-")
        return found

    @step
    def blanks(self) -> dict[str, str]:
        """What the student said that blanks mean, by column. The name "" stands for the value's column."""
        return {
            self.table.names[self.table.place(name) if name else self.places[0]]: meaning
            for name, meaning in self.choices.get("blanks", {}).items()
        }

    @step
    def values(self) -> dict[str, series.Values]:
        """The same, with placeholders taken out, blanks as 0 where the student said so, and words as 0 and 1."""
        found = {name: numbers.values.copy() for name, numbers in self.written.items()}
        for name, values in found.items():
            if self.choices.get("placeholders") != "keep":
                values[find_placeholders(values)] = np.nan
            if self.blanks.get(name) == "zero":
                values[self.written[name].blank] = 0
        ordered = dict([next(iter(found.items()))])
        for place, word in self._inputs[0]:
            name = self.table.names[place]
            if name in found:
                ordered[name] = found[name]
            else:
                ordered |= inputs.indicators(name, self.table.column(place, self.rows), word)
        return ordered

    @step
    def by_station(self) -> tuple[dict[str, series.Values], Times, Whole]:
        """The values with one row for each time and station, and those times and stations."""
        if self.times is None:
            raise Refusal("prepare.needs_times")
        numbers = stations.station_numbers(self.table, self.rows, self.station_places)
        order = np.lexsort((numbers, self.times.astype(np.int64))) if self.station_places else slice(None)
        times, numbers = self.times[order], numbers[order]
        starts = np.flatnonzero(np.append(True, (times[1:] != times[:-1]) | (numbers[1:] != numbers[:-1])))
        rule = self.choices.get("duplicates") or (None if self.station_places else self.choices.get("stations"))
        for name, values in self.values.items():
            if rule is None and len(clashing := series.clashes(values[order], starts)):
                raise Question(
                    "table.which_duplicate",
                    "duplicates",
                    ["mean", "sum", "first", "last"],
                    name=name,
                    count=len(clashing),
                    time_column=self.table.names[self.time_places[0]],
                    time=iso_times(times[starts[clashing[:1]]])[0],
                )
        merged = {name: series.merged(values[order], starts, rule) for name, values in self.values.items()}
        return merged, times[starts], numbers[starts]

    @step
    def draft(self) -> TimeSeries:
        """The file's own series, with one row per time, before it is prepared."""
        rule = self.choices.get("stations")
        if self.times is None and not rule:
            return TimeSeries(self.values)
        values, times, numbers = self.by_station
        if not rule:
            return TimeSeries(values, times)
        if self.station_series:
            first, last = (self.table.names[self.station_series[end]] for end in (0, -1))
            count = len(values)
            values = {f"{first}–{last}": np.column_stack(list(values.values())).ravel()}
            times, numbers = np.repeat(times, count), np.tile(np.arange(count, dtype=np.int64), len(times))
        elif len(times) == len(self.rows) == count_distinct(times):
            raise Refusal("prepare.no_stations")
        starts = series.run_starts(times)
        values = {name: stations.over_stations(column, numbers, starts, rule) for name, column in values.items()}
        if np.isnan(next(iter(values.values()))).all():
            raise Refusal("prepare.no_whole_sum")
        return TimeSeries(values, times[starts])

    @cached_property
    def joined(self) -> "Reader | None":
        """The second file, grouped by the same periods as this one."""
        if self.second is None:
            return None
        choices = cast(Choices, dict(self.choices.get("joined", {})))
        if "every" in self.choices:
            choices["every"] = self.choices["every"]
            choices.setdefault("take", self.choices.get("take", "mean"))
            if self.choices["every"] == "year" and "months" in self.choices:
                choices["months"] = self.choices["months"]
        else:
            choices.pop("take", None)
        if named := self._inputs[1]:
            choices["inputs"] = [*named, *choices.get("inputs", [])]
            if "=" not in named[0]:
                choices.setdefault("value", named[0])
        last = self._last_joined
        self._last_joined = (
            last.with_choices(choices) if last and last.opened is self.second else Reader(self.second, choices)
        )
        return self._last_joined

    @cached_property
    def prepared(self) -> Prepared:
        """The series after the steps of preparation, before any question about blanks is answered."""
        draft = self.draft
        try:
            with about_second_file():
                other = self.joined.series if self.joined else None
            return prepare(draft, preparation_in(self.choices), other)
        except Refusal as refusal:
            if refusal.code == "prepare.no_whole_period" and self.blanks_question:
                raise self.blanks_question from None
            raise

    @step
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
        prepared = self.prepared
        if self.blanks_question:
            raise self.blanks_question
        return prepared.series
