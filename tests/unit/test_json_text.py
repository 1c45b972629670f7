import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.errors import Refusal
from gatelab.json_text import DEEPEST, parse_json

TRICKY_TEXT = st.text('[]{}"\\ 가\n', max_size=300)
VALUES = st.recursive(
    st.none() | st.integers() | TRICKY_TEXT, lambda inner: st.lists(inner) | st.dictionaries(TRICKY_TEXT, inner)
)


@given(VALUES)
def test_it_reads_what_json_writes(value):
    assert parse_json(json.dumps(value)) == parse_json(json.dumps(value, ensure_ascii=False).encode()) == value


@given(TRICKY_TEXT, st.sampled_from([DEEPEST + 1, 3000, 100_000]), st.booleans())
def test_deep_nesting_is_refused_whatever_the_strings_before_it_hold(text, depth, closed):
    for opening, closing in (("[", "]"), ('{"a":', "}")):
        with pytest.raises(Refusal, match="100"):
            parse_json(f"[{json.dumps(text)}," + opening * (depth - 1) + "0" + closing * (depth - 1) * closed + "]")


def test_the_deepest_that_is_allowed():
    assert parse_json("[" * DEEPEST + json.dumps("[" * 500) + "]" * DEEPEST)
