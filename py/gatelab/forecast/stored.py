"""What model files and project files share: versioned JSON, refused by cause."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from gatelab.errors import Refusal

Kind = Literal["model", "project"]


def parse(content: str | bytes, kind: Kind, megabytes: int) -> object:
    if len(content) > megabytes * 1_000_000:
        raise Refusal("stored.too_large", limit=megabytes)
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        start = content[:100] if isinstance(content, str) else content[:100].decode("latin-1")
        raise Refusal("stored.unreadable" if f'"gatelab-{kind}"' in start else f"stored.not_{kind}") from None


def opened(document: object, kind: Kind, version: int) -> dict[str, Any]:
    """The document, once its format and version are known to be ours."""
    if not isinstance(document, dict) or document.get("format") != f"gatelab-{kind}":
        raise Refusal(f"stored.not_{kind}")
    with part("version"):
        require(type(document["version"]) is int and document["version"] >= 1)
    if document["version"] > version:
        raise Refusal("stored.newer", version=str(document["version"]))
    return document


@contextmanager
def part(name: str) -> Iterator[None]:
    """Whatever goes wrong inside is damage to this part of the file."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise Refusal("stored.damaged", part=name) from None


def require(condition: object) -> None:
    if not condition:
        raise ValueError
