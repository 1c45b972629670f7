"""Words for the library's message codes. The page reads the same files.

The code `table.empty` is the entry `empty` of `table.json`: {"ko": ..., "en": ...}, with `{name}` for each value.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

Language = Literal["ko", "en"]


def word(code: str, values: Mapping[str, str | float], language: Language = "en") -> str:
    area, _, name = code.partition(".")
    catalogue = json.loads(Path(__file__).with_name(f"{area}.json").read_text(encoding="utf-8"))
    sentence: str = catalogue[name][language]
    return sentence.format_map(values)
