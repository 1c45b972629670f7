"""Reads a lesson's links from its prose, so that a claim is tested with the settings that a student gets."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

LESSONS = Path(__file__).resolve().parents[4] / "site" / "lessons"


def _queries(route, wanted=lambda query: True):
    """The query of each wanted link from a lesson to itself, in order. Both languages must have the same."""
    pattern = re.compile(rf"\(#/{route}\b\??([^ )]*)")
    proses = ((LESSONS / name / f"{route}.md").read_text("utf-8") for name in ("ko", "en"))
    korean, english = (list(filter(wanted, pattern.findall(prose))) for prose in proses)
    assert korean == english
    return korean


def links_of(route):
    """The settings that each link names, as text."""
    return [dict(parse_qsl(query)) for query in _queries(route)]


def prompts(route, defaults):
    """By query, in the order of the prose: the settings of each link that sets only what `defaults` names."""
    return {
        query: defaults | {name: read(defaults[name], text) for name, text in parse_qsl(query)}
        for query in _queries(route, lambda query: query and dict(parse_qsl(query)).keys() <= defaults.keys())
    }


def read(default, text):
    return text == "1" if isinstance(default, bool) else type(default)(text)
