"""A run of the forecast lab as a Keras notebook."""

from collections.abc import Generator
from typing import cast

from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource
from gatelab.course.lessons.forecast.lab import TrainingRecord, result_of
from gatelab.forecast.notebook import notebook
from gatelab.messages import Language
from gatelab.samples import CREDITS, SampleName


@exposed
def export(
    source: DataSource, model: bytes, history: TrainingRecord | None, language: Language, title: str, data: bytes = b""
) -> Generator[None, None, str]:
    """A sample's credit travels with its data."""
    result = yield from result_of(source, data, model, history)
    if source["kind"] == "sample":
        credit = CREDITS[cast(SampleName, source["name"])]
        title = f"{credit['source'][language]}. {credit['licence'][language]}"
    return notebook(result, language, title)
