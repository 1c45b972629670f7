"""The settings that a lesson's links apply, read from its prose, so that a test follows the link a student follows."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

LESSONS = Path(__file__).resolve().parents[2] / "site" / "lessons"


def links_of(route):
    """A query for each link from the lesson to itself, in order. Both languages must have the same."""
    pattern = re.compile(rf"\]\(#/{route}\??([^ )]*)")
    korean, english = (pattern.findall((LESSONS / name / f"{route}.md").read_text("utf-8")) for name in ("ko", "en"))
    assert korean == english
    return [dict(parse_qsl(query)) for query in korean]
