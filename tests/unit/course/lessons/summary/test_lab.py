"""The summary's figures, and what its prose says of them."""

import numpy as np
import pytest

from gatelab.cells import CELLS
from gatelab.course.lessons.summary import lab as summary
from gatelab.jobs import finish
from gatelab.tasks.memory import BAD, DISLIKED, GOOD, JOKINGLY, LIKED, SINCERELY, meaning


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


def test_the_later_opener_counts():
    sentences = [[JOKINGLY, 5, SINCERELY, GOOD], [SINCERELY, 5, JOKINGLY, GOOD], [SINCERELY, JOKINGLY, 5, BAD]]
    assert meaning(np.array(sentences)).tolist() == [LIKED, DISLIKED, LIKED]


@pytest.mark.pyodide_only
def test_attention_passes_most_seeds_early_by_looking_at_the_opener():
    steps = [finish(summary.runners(40, seed, "far", False)["attention"].until_passed(100)) for seed in range(1, 11)]
    assert sum(step is not None for step in steps) >= 8
    assert finish(summary.race_attention(40, 1, "far", False))["scores"][-1]["shares"][0] > 0.5


@pytest.mark.pyodide_only
def test_only_positions_let_attention_see_order():
    told, blind = (summary.runners(10, 1, "order", positions) for positions in (True, False))
    assert finish(blind["attention"].until_passed(200)) is None
    assert set(blind["attention"].accuracies.values()) == {0.5}
    assert finish(told["attention"].until_passed()) and finish(blind["lstm"].until_passed())
