"""Reads JSON that came from outside."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from gatelab.errors import Refusal

DEEPEST = 100
NOT_BRACKETS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]++', re.DOTALL)


def parse_json(content: str | bytes, object_hook: Callable[[dict[str, Any]], Any] | None = None) -> Any:
    """`json.loads`, but deep nesting is refused. In the browser it would overflow the stack, which ends Python."""
    text = content if isinstance(content, str) else content.decode("utf-8-sig")
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in NOT_BRACKETS.sub("", text))
    if max(depths, default=0) > DEEPEST:
        raise Refusal("json.too_deep", limit=DEEPEST)
    return json.loads(text, object_hook=object_hook)
