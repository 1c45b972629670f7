"""Lesson 13's figures, and what its prose says of them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.cells import CELLS
from gatelab.course.lessons.summary import lab as summary
from gatelab.course.lessons.summary.attention import attend, queries_and_keys
from gatelab.errors import Refusal

sentences = st.lists(st.sampled_from([*"가나다ab 7.", "👨‍👩‍👧"]), min_size=1, max_size=summary.LONGEST)
scores = st.floats(0, 6)


def test_the_table_of_cells():
    cells = [CELLS[name] for name in ("rnn", "lstm", "gru")]
    assert [len(cell.suffixes) for cell in cells] == [1, 4, 3]
    assert [cell.parameter_count(3, 16) for cell in cells] == [320, 1280, 960]


def test_only_the_gated_cells_keep_the_mark():
    compared = summary.compare(list("열쇠는 7번 사물함에 넣어 두었어요. 고마워"))
    rnn, lstm, gru = (column["left"] for column in compared["columns"])
    assert compared["mark"] == 4
    assert rnn[3:5] == lstm[3:5] == gru[3:5] == [None, 1]
    assert rnn[13] < 0.01 < 0.85 < min(lstm[13], gru[13])


@given(sentences, scores, scores)
def test_each_row_is_a_mix_that_needs_no_other_row(characters, same, near):
    grid = summary.attention(characters, same, near)
    queries, keys = queries_and_keys(characters, same, near)
    assert np.shape(grid["weights"]) == (len(characters), len(characters))
    for row, query in enumerate(queries):
        [alone], _ = attend(query[None], keys, np.zeros(len(keys)))
        assert grid["weights"][row] == pytest.approx(alone)
        assert alone.sum() == pytest.approx(1)
        assert grid["mixed"][row] == pytest.approx(sum(alone * grid["values"]))


def test_the_scores_are_the_two_that_the_sliders_name():
    assert summary.attention(list("aba"), np.log(2), 0)["weights"][0] == pytest.approx([0.4, 0.2, 0.4])
    by_distance = summary.attention(list("a" * summary.LONGEST), 0, 3)["weights"][0]
    assert by_distance[0] > by_distance[1] > by_distance[2] > max(by_distance[3:])


@pytest.mark.parametrize("sentence", ["별이 지고 다시 뜨는 저 별", "we sat in a row"])
def test_distance_costs_nothing(sentence):
    own, *between, far = summary.attention(list(sentence), 2, 0)["weights"][0]
    assert far == pytest.approx(own)
    assert far > max(between)


@pytest.mark.parametrize(
    ("one", "other", "row"), [("개가 소를 본다", "소가 개를 본다", 4), ("dog bites man", "man bites dog", 11)]
)
def test_order_is_unknown_until_position_is_supplied(one, other, row):
    def difference(near):
        first, second = (summary.attention(list(sentence), 2, near)["mixed"] for sentence in (one, other))
        return abs(first[0] - second[row - 1])

    assert one[0] == other[row - 1]
    assert difference(0) < 1e-12
    assert difference(1.5) > 0.01


@pytest.mark.parametrize("length", [0, summary.LONGEST + 1])
def test_the_sentence_has_limits(length):
    with pytest.raises(Refusal, match="1 to 24"):
        summary.attention(["a"] * length, 3, 2)
