"""Words for message codes. The page reads the same files.

The code `table.empty` is the entry `empty` of `table.toml`, in `ko` and `en`, with `{name}` for each value.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypedDict

Language = Literal["ko", "en"]


class Bilingual(TypedDict):
    ko: str
    en: str


class Finding(TypedDict):
    code: str
    values: dict[str, str | float]


@cache
def catalogue(file: Path) -> dict[str, Any]:
    import tomllib  # here, since the page starts without it

    return tomllib.loads(file.read_text(encoding="utf-8"))


def fill(sentence: str, values: Mapping[str, str | float]) -> str:
    return re.sub(r"\{([^{}]+)\}", lambda slot: str(values[slot[1]]), sentence)


def word(code: str, values: Mapping[str, str | float], language: Language = "en") -> str:
    area, _, name = code.partition(".")
    return fill(catalogue(Path(__file__).with_name(f"{area}.toml"))[name][language], values)
