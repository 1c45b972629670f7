"""One or two files and the student's choices, to the series that a question is about."""

from functools import cached_property
from typing import cast

from gatelab.errors import Refusal
from gatelab.preparation import Preparation, preparation_in
from gatelab.tables.choices import Choices, about_second_file
from gatelab.tables.files import DataFile
from gatelab.tables.prepare import Prepared, prepare
from gatelab.tables.values import ValueReader
from gatelab.timeseries import TimeSeries

# These matter only once the file's own series is made.
LATE_CHOICES = Preparation.__annotations__.keys() - {"stations"} | {"joined"}


class Reader:
    """`own` reads the file, and `joined` the second one. Any property may raise a Refusal or a Question."""

    def __init__(self, file: DataFile, choices: Choices, second: DataFile | None = None) -> None:
        """`second` is a file to join, read as `choices["joined"]` says."""
        self.file, self.choices, self.second = file, choices, second
        early = {key: value for key, value in choices.items() if key not in LATE_CHOICES}
        self.own = ValueReader(file, cast(Choices, early), joins=second is not None)
        self._last_joined: Reader | None = None

    def with_choices(self, choices: Choices, second: DataFile | None = None) -> "Reader":
        """Another reading of the file, which spares the work that the changed choices cannot touch."""
        reader = Reader(self.file, choices, second)
        if (reader.own.choices, reader.own.joins) == (self.own.choices, self.own.joins):
            reader.own = self.own
        reader._last_joined = self._last_joined
        return reader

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
        if named := self.own.inputs[1]:
            choices["inputs"] = [*named, *choices.get("inputs", [])]
            if "=" not in named[0]:
                choices.setdefault("value", named[0])
        last = self._last_joined
        self._last_joined = (
            last.with_choices(choices) if last and last.file is self.second else Reader(self.second, choices)
        )
        return self._last_joined

    @cached_property
    def prepared(self) -> Prepared:
        """The series after the steps of preparation, before any question about blanks is answered."""
        draft = self.own.draft
        try:
            with about_second_file():
                other = self.joined.series if self.joined else None
            return prepare(draft, preparation_in(self.choices), other)
        except Refusal as refusal:
            if refusal.code == "prepare.no_whole_period" and self.own.blanks_question:
                raise self.own.blanks_question from None
            raise

    @property
    def series(self) -> TimeSeries:
        """The series to train on."""
        prepared = self.prepared
        if self.own.blanks_question:
            raise self.own.blanks_question
        return prepared.series
