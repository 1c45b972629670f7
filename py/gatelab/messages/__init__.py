"""Words for message codes. The page reads the same files.

The code `table.empty` is the entry `empty` of `table.toml`, in `ko` and `en`, with `{name}` for each value.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

Language = Literal["ko", "en"]


@cache
def catalogue(file: Path) -> dict[str, Any]:
    import tomllib  # here, since the page starts without it

    return tomllib.loads(file.read_text(encoding="utf-8"))


def word(code: str, values: Mapping[str, str | float], language: Language = "en") -> str:
    area, _, name = code.partition(".")
    sentence: str = catalogue(Path(__file__).with_name(f"{area}.toml"))[name][language]
    return sentence.format_map(values)
