"""A run of the forecast lab as a Keras notebook."""

from collections.abc import Generator
from typing import cast

from gatelab.course.bridge import exposed
from gatelab.course.lessons.forecast.lab import KeptRun, Progress, result_of
from gatelab.course.workbench import cited
from gatelab.forecast.notebook import notebook
from gatelab.messages import Language
from gatelab.samples import CREDITS, SampleName


@exposed
def export(
    run: KeptRun, model: bytes, language: Language, title: str, data: bytes = b""
) -> Generator[Progress, None, str]:
    result = yield from result_of(run, model, data)
    credit = CREDITS[cast(SampleName, run["source"]["name"])] if run["source"]["kind"] == "sample" else None
    return notebook(result, language, cited(credit, language, title))
