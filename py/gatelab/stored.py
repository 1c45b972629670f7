"""What model files and project files share: versioned JSON, refused by cause."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gatelab.errors import Refusal
from gatelab.json_text import parse_json

Kind = Literal["model", "project", "classifier"]


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * 1_000_000:
        raise Refusal("stored.too_large", limit=megabytes)


def parse(content: str | bytes, kind: Kind, megabytes: int) -> object:
    check_size(len(content), megabytes)
    try:
        return parse_json(content)
    except ValueError:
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


def conforms(value: Any, hint: Any) -> bool:
    """Whether plain data has the shape of an annotation, so that one TypedDict both states a format and checks it."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Literal:
        return value in inner
    if origin in (Union, UnionType):
        return any(conforms(value, option) for option in inner)
    if origin is list:
        return isinstance(value, list) and all(conforms(item, inner[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(conforms(item, inner[1]) for item in value.values())
    if is_typeddict(hint):
        fields = _fields(hint)
        complete = isinstance(value, dict) and hint.__required_keys__ <= value.keys() <= fields.keys()
        return complete and all(conforms(item, fields[name]) for name, item in value.items())
    if hint is float:
        return type(value) in (int, float) and math.isfinite(value)
    return hint is Any or type(value) is hint


_fields = cache(get_type_hints)
