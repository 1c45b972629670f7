"""Lesson 5's claim that the input gate learns to open on digits."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.gate_learning import lab
from gatelab.networks import ManyToOne, Start

SENTENCES = ["열쇠는 7번 사물함에 두었어요", "Key 7 opens the lab", "0시에 만나!", "우리 반은 🙂 ３"]


def weights_of(network):
    return {name: array.tolist() for name, array in network.weights().items()}


@pytest.mark.parametrize("seed", range(12))
def test_the_gate_starts_half_open_and_comes_to_open_on_digits(seed):
    first, *_, last = lab.train(seed)
    assert (first["on_digits"], first["on_others"]) == pytest.approx((0.5, 0.5), abs=0.05)
    assert first["accuracy"] < 0.3 and last["accuracy"] >= 0.85
    assert last["on_digits"] > 0.55 and last["on_digits"] > 3 * last["on_others"]
    recalls = [lab.recall(last["weights"], list(sentence)) for sentence in SENTENCES]
    assert [[np.argmax(recall["gate"])] for recall in recalls] == [recall["digits"] for recall in recalls]
    assert sum(recall["right"] for recall in recalls) >= (len(SENTENCES) if seed == 0 else 3)


def test_from_small_candidates_the_gate_shuts_less_sharply(monkeypatch):
    def on_others():
        return np.mean([list(lab.train(seed))[-1]["on_others"] for seed in range(3)])

    sharp = on_others()
    monkeypatch.setattr(lab, "untrained", lambda seed: ManyToOne(lab.DESIGN, Start(scale=0, forget_bias=5), seed))
    assert on_others() > 1.5 * sharp


@given(st.lists(st.text(min_size=1, max_size=3), min_size=1, max_size=20))
def test_any_text_is_read_as_the_network_itself_reads_it(characters):
    network = lab.untrained(0)
    recall, tokens = lab.recall(weights_of(network), characters), [lab.token_of(one) for one in characters]
    (layer,) = network.open(tokens)
    assert recall["gate"] == pytest.approx(layer.cell.run(layer.xs).i.mean(axis=1), abs=1e-5)
    assert recall["probabilities"] == pytest.approx(lab.softmax(network.predict([tokens]))[0], abs=1e-5)
    assert (recall["right"] is None) == (len(recall["digits"]) != 1)
