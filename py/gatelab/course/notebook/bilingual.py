from collections.abc import Mapping
from typing import TypedDict


class Bilingual(TypedDict):
    """Words that the page shows in whichever language is on, without asking again."""

    ko: str
    en: str


def both(entry: Mapping[str, str]) -> Bilingual:
    return {"ko": entry["ko"], "en": entry["en"]}
