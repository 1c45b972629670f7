"""Short ways to read a text and see what came out."""

import math

import pytest

from gatelab.errors import Refusal
from gatelab.messages import word
from gatelab.tables import DataFile, Reader
from gatelab.tables.notes import notes_on
from gatelab.timeseries import iso_times


def reader(text, **choices):
    return Reader(DataFile(text.encode() if isinstance(text, str) else text), choices)


def values(text, **choices):
    return [None if math.isnan(value) else value for value in reader(text, **choices).series.target.tolist()]


def times(text, **choices):
    found = reader(text, **choices).series.times
    return None if found is None else iso_times(found)


def notes(text, **choices):
    found = notes_on(reader(text, **choices))
    assert all(word(note["code"], note["values"], language) for note in found for language in ("ko", "en"))
    return {note["code"].partition(".note_")[2]: note["values"] for note in found}


def refusal(text, **choices):
    """The refusal, after checking that both languages can word it."""
    with pytest.raises(Refusal) as caught:
        _ = reader(text, **choices).series
    assert word(caught.value.code, caught.value.values, "ko") != str(caught.value)
    return caught.value


def dated(stamps, name="when"):
    """A file with these times and the values 10, 30, 50…"""
    return f"{name},y\n" + "".join(f'"{stamp}",{10 + 20 * row}\n' for row, stamp in enumerate(stamps))


def valued(cells, separator="\t"):
    """A daily file with these values."""
    return f"date{separator}y\n" + "".join(f"2024-01-{day:02}{separator}{cell}\n" for day, cell in enumerate(cells, 1))
