"""Reads a lesson's links from its prose, so that a claim is tested with the settings that a student gets."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

LESSONS = Path(__file__).resolve().parents[2] / "site" / "lessons"


def prompts(route, defaults):
    """By query, in the order of the prose: the settings of each link that sets only what `defaults` names."""
    korean, english = (
        [
            query
            for query in re.findall(rf"\(#/{route}\?([^ )]+)", (LESSONS / language / f"{route}.md").read_text("utf-8"))
            if dict(parse_qsl(query)).keys() <= defaults.keys()
        ]
        for language in ("ko", "en")
    )
    assert korean == english
    return {query: defaults | {name: read(defaults[name], text) for name, text in parse_qsl(query)} for query in korean}


def read(default, text):
    return text == "1" if isinstance(default, bool) else type(default)(text)
