"""The stepper's data, and each claim that lessons 5 and 6 make of it."""

import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab import sigmoid
from gatelab.cells import CELLS
from gatelab.course.lessons.gru.lab import costs
from gatelab.course.lessons.lstm.lab import leak
from gatelab.course.stepper import hand_set
from gatelab.course.stepper import lab as stepper

MARK, LAST, FULL_STOP = 4, 18, 19  # the prompts' links go to these positions in both languages
characters = st.lists(st.characters(), max_size=12)
cells = st.sampled_from(["lstm", "gru"])


@pytest.fixture(params=["열쇠는 7번 사물함에 넣어 두었어요. 고마워", "Key 7 opens the lab. Thanks"], ids=["ko", "en"])
def sample(request):
    return list(request.param)


def unit(reading, name, index=0):
    return np.array(reading["walk"]["values"][name][index])


@pytest.mark.parametrize("cell", ["lstm", "gru"])
def test_the_mark_lasts_to_the_full_stop_and_the_rnn_loses_it(sample, cell):
    reading = stepper.read(cell, sample)
    gated, rnn = reading["effect"]["gated"][0], reading["effect"]["rnn"]
    assert (reading["marks"], sample[FULL_STOP]) == ([MARK], ".")
    assert gated[MARK] > 0.7
    assert rnn[MARK] > 0.3
    assert gated[LAST] / gated[MARK] > 0.85
    assert abs(rnn[LAST] / rnn[MARK]) < 0.01
    assert abs(gated[FULL_STOP]) < 0.01


def test_the_gates_open_as_the_prose_says(sample):
    reading = stepper.read("lstm", sample)
    assert unit(reading, "f")[:FULL_STOP].round(2).tolist() == [0.99] * FULL_STOP
    assert unit(reading, "i").round(2).tolist() == [0.99 if t == MARK else 0.01 for t in range(len(sample))]
    assert unit(reading, "o")[MARK] > 0.95 > 0.6 > np.delete(unit(reading, "o"), MARK).max()
    events = reading["walk"]["events"][0]
    assert (events[MARK], events[LAST], events[FULL_STOP]) == ("stored", "held", "cleared")


def test_a_half_open_forget_gate_leaks_until_something_gets_in(sample):
    events = stepper.read("lstm", sample, edits={"b_f.0": 1})["walk"]["events"][0]
    assert (events[MARK], events[LAST]) == ("blended", "leaked")


def test_the_presets(sample):
    hidden = stepper.read("lstm", sample, holds={"o": 0})
    assert not unit(hidden, "h").any()
    assert unit(hidden, "c")[LAST] > 0.6
    forgetful = unit(stepper.read("lstm", sample, holds={"f": 0}), "c")
    assert forgetful[MARK] > 0.7 > 0.01 > abs(forgetful[MARK + 1])
    assert not unit(stepper.read("lstm", sample, holds={"i": 0}), "c").any()


def test_a_lower_forget_bias_leaks(sample):
    reading = stepper.read("lstm", sample, edits={"b_f.0": 1})
    left = reading["effect"]["gated"][0]
    assert round(unit(reading, "f")[LAST], 2) == 0.73
    assert left[MARK + 10] / left[MARK] < 0.05
    assert round(100 * leak(0.9, 50)["belt"][-1], 1) == 0.5


def test_a_hand_set_rnn_can_latch(sample):
    latch = {"W.0.0": 0.1, "W.0.1": 4, "W.0.2": -4, "U.0.0": 2, "b.0": -0.2}
    reading = stepper.read("lstm", sample, edits=latch)
    assert min(reading["rnn"][MARK:FULL_STOP]) > 0.85
    assert min(reading["effect"]["rnn"][MARK:FULL_STOP]) > 1.5


def test_three_units_remember_different_things(sample):
    reading = stepper.read("lstm", sample, units=3)
    changed = stepper.read("lstm", ["0", *sample[1:]], marks=[MARK], units=3)
    assert unit(reading, "c") == pytest.approx(unit(stepper.read("lstm", sample), "c"))
    assert abs(unit(reading, "c", 1) - unit(changed, "c", 1))[6:].max() < 0.01
    assert (np.diff(unit(reading, "c", 2)[:FULL_STOP]) > 0).all()


@pytest.mark.parametrize("text", ["7 그리고 9 입니다", "7 and 9 too"])
def test_an_lstm_adds_two_marks_and_a_gru_replaces(text):
    assert unit(stepper.read("lstm", list(text), marks=[0, 6]), "c")[8] > 1.5
    gru = stepper.read("gru", list(text), marks=[0, 6])
    assert gru["walk"]["events"][0][6] == "replaced"
    assert unit(gru, "h").max() < 1


def test_a_gru_needs_its_reset_gate_to_start_afresh(sample):
    h = unit(stepper.read("gru", sample, holds={"r": 1}), "h")
    assert h[FULL_STOP] > h[LAST] / 2
    assert abs(unit(stepper.read("gru", sample), "h")[FULL_STOP]) < 0.01


def test_a_gru_with_open_gates_is_an_rnn(sample):
    same = {"W.0.0": 2, "W.0.1": 0, "U.0.0": 1}
    reading = stepper.read("gru", sample, holds={"z": 1, "r": 1}, edits=same)
    assert unit(reading, "h") == pytest.approx(reading["rnn"], abs=1e-12)


@given(st.integers(1, 64), st.integers(1, 256))
def test_costs(inputs, units):
    rnn, gru, lstm = costs(inputs, units)
    assert [cost["sets"] for cost in (rnn, gru, lstm)] == [1, 3, 4]
    assert 4 * gru["parameters"] == 3 * lstm["parameters"] == 12 * units * (inputs + units + 1)
    assert rnn["multiplications"] < gru["multiplications"] < lstm["multiplications"]


@given(cells, characters, st.sampled_from([1, 3]), st.floats(-1000, 1000))
def test_the_shown_terms_add_up_to_the_shown_values(cell, text, units, weight):
    edits = {"U_f.0.2": weight, "U_h.0.1": weight, "W_i.0.0": weight, "b_z.0": weight}
    walk = stepper.read(cell, text, units=units, edits=edits)["walk"]
    values = {name: np.array(rows) for name, rows in walk["values"].items()}
    for name, terms in walk["terms"].items():
        total = np.array(terms["W"]) + np.array(terms["U"]) + np.array(terms["b"])[:, None]
        assert (np.tanh if name == "candidate" else sigmoid)(total) == pytest.approx(values[name], abs=1e-9)
    assert values["kept"] + values["added"] == pytest.approx(values["c" if cell == "lstm" else "h"], abs=1e-12)


@given(cells, characters, st.sampled_from([1, 3]))
def test_it_shows_the_cells_own_trace_and_the_first_marks_effect(cell, text, units):
    reading, own = stepper.read(cell, text, [0, 2], units), CELLS[cell].from_weights(**hand_set.weights(cell, units))
    marked, unmarked = (own.run(hand_set.encode(text, marks))._asdict() for marks in ([0, 2], [2]))
    for name, values in marked.items():
        assert np.array(reading["walk"]["values"][name]) == pytest.approx(values.T)
    if text:
        memory = own.state_names[-1]
        assert np.array(reading["effect"]["gated"]) == pytest.approx((marked[memory] - unmarked[memory]).T, abs=1e-12)


@given(cells, characters, st.lists(st.integers(0, 30)))
def test_marks_beyond_the_text_are_dropped(cell, text, marks):
    reading = stepper.read(cell, text, marks)
    assert reading["marks"] == [t for t, x in enumerate(reading["walk"]["xs"]) if x[1]]
    assert set(reading["marks"]) == {mark for mark in marks if mark < len(text)}


@given(st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3))
def test_decomposed_hangul_has_the_same_value(syllable):
    assert hand_set.value_of(unicodedata.normalize("NFD", syllable)) == hand_set.value_of(syllable)


def test_values_follow_the_last_digit():
    assert [hand_set.value_of(character) for character in "2345678901 .!?"] == [
        *(-0.9, -0.8, -0.7, -0.6, -0.5, 0.5, 0.6, 0.7, 0.8, 0.9),
        *(0, 0, 0, 0),
    ]
