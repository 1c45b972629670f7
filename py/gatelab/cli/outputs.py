"""The files that a command writes."""

from collections.abc import Sequence
from pathlib import Path

from gatelab.errors import Refusal


def check_outputs(outputs: Sequence[Path | None], inputs: Sequence[str | None]) -> None:
    """Refuse to write over a file that is being read."""
    sources = [name for name in inputs if name and name != "-"]
    for path in outputs:
        if path and path.exists() and any(map(path.samefile, sources)):
            raise Refusal("forecast.would_overwrite", path=str(path))


def write_output(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise Refusal("forecast.cannot_write", path=str(path), reason=error.strerror or "") from None
