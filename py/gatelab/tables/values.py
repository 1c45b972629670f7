"""From the rows of one series to its values: one for each time, in each chosen column."""

from functools import cached_property

import numpy as np

from gatelab.calendars import Times, Whole
from gatelab.errors import Refusal
from gatelab.tables import columns, inputs, series, stations
from gatelab.tables.choices import Choices, Decimal, Question, Triangle, find_name, listed
from gatelab.tables.clock import check_same_times, count_distinct
from gatelab.tables.files import DataFile
from gatelab.tables.joining import TWIN
from gatelab.tables.numbers import Numbers, find_placeholders, guess_suffix, guess_triangle, read_numbers
from gatelab.tables.rows import RowReader
from gatelab.timeseries import CALENDAR_COLUMN, TimeSeries, iso_times


class ValueReader(RowReader):
    def __init__(self, file: DataFile, choices: Choices, joins: bool) -> None:
        """If it `joins` a second file, inputs that this one lacks are left for that one."""
        super().__init__(file, choices)
        self.joins = joins

    @cached_property
    def station_series(self) -> list[int]:
        """Where times run across, each station is a column of the table. Those to combine, if that is asked for."""
        if "stations" not in self.choices or self.table.layout != "columns":
            return []
        return [place for place in self.numeric if not stations.is_total(self.table.names[place])] or self.numeric

    @cached_property
    def value_place(self) -> int:
        if self.station_series:
            return self.station_series[0]
        if "value" in self.choices:
            return self.table.place(self.choices["value"])
        return columns.default_value(self.table, self.rows, self.numeric, self.clock.place if self.clock else None)

    @cached_property
    def uses(self) -> dict[str, inputs.Use]:
        return inputs.column_uses(self.table, self.rows, self.numeric, self.time_places)

    @cached_property
    def inputs(self) -> tuple[list[tuple[int, str | None]], list[str]]:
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
                if self.joins and not name.isdecimal():
                    others.append(name.removesuffix(TWIN))
                    continue
            own.append((self.table.place(name), None))
        return own, others

    @property
    def input_places(self) -> list[int]:
        return list(dict.fromkeys(place for place, _ in self.inputs[0] if place != self.value_place))

    @cached_property
    def places(self) -> list[int]:
        """The value's column, then the further inputs' that hold numbers."""
        further = self.input_places
        for place in (self.value_place, *further):
            if place in self.time_places:
                raise Refusal("table.value_is_time", column=self.table.names[place])
            if self.clock and place != self.value_place:
                check_same_times(self.table, self.clock, place)
        return [self.value_place, *(place for place in further if place in self.numeric)]

    @cached_property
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

    @cached_property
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

    @cached_property
    def blanks(self) -> dict[str, str]:
        """What the student said that blanks mean, by column. The name "" stands for the value's column."""
        return {
            self.table.names[self.table.place(name) if name else self.places[0]]: meaning
            for name, meaning in self.choices.get("blanks", {}).items()
        }

    @cached_property
    def values(self) -> dict[str, series.Values]:
        """The same, with placeholders taken out, blanks as 0 where the student said so, and words as 0 and 1."""
        found = {name: numbers.values.copy() for name, numbers in self.written.items()}
        for name, values in found.items():
            if self.choices.get("placeholders") != "keep":
                values[find_placeholders(values)] = np.nan
            if self.blanks.get(name) == "zero":
                values[self.written[name].blank] = 0
        ordered = dict([next(iter(found.items()))])
        for place, word in self.inputs[0]:
            name = self.table.names[place]
            if name in found:
                ordered[name] = found[name]
            else:
                ordered |= inputs.indicators(name, self.table.column(place, self.rows), word)
        return ordered

    @cached_property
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
                    time_column=self.time_names[0],
                    time=iso_times(times[starts[clashing[:1]]])[0],
                )
        merged = {name: series.merged(values[order], starts, rule) for name, values in self.values.items()}
        return merged, times[starts], numbers[starts]

    @cached_property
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
    def blanks_question(self) -> Question | None:
        for name, numbers in self.written.items():
            if name not in self.blanks and series.blanks_may_be_zero(numbers):
                count, rows = int(numbers.blank.sum()), len(numbers.blank)
                return Question(
                    "table.which_blanks", "blanks", ["zero", "missing"], column=name, count=count, rows=rows
                )
        return None
