"""What lesson 5's tour says of each scene, for every locker that a student can choose."""

import math
import re

import pytest

from gatelab.course import belt
from gatelab.course.lessons.lstm import lab
from gatelab.course.progress.marks import UNTRIED
from gatelab.course.questions.wording import shown, text
from gatelab.course.quiz import lab as quiz

LEAST, MOST = lab.LIMITS["digit"]
digits = pytest.mark.parametrize("digit", range(LEAST, MOST + 1))


@digits
def test_each_valve_solves_the_problem_of_the_scene_before(digit):
    said = {stage: [word["said"] for word in lab.tour(stage, digit)["words"]] for stage in belt.VALVES}
    new = belt.NEW_DIGIT
    assert [lab.tour(stage, digit)["target"] for stage in belt.VALVES] == [digit, digit, new, new, new]
    assert said["belt"][-1] > digit
    assert said["input"] == [0] + [digit] * 7
    assert said["change"][-1] == digit + new
    assert said["forget"] == [0, digit, digit, 0, 0, new, new, new]
    assert said["output"] == [0] * 7 + [new]


@digits
def test_what_is_drawn_is_the_lstm(digit):
    for stage in belt.VALVES:
        for word in lab.tour(stage, digit)["words"]:
            assert word["c"] == pytest.approx(sum(word["cargo"]))
            assert word["c"] == pytest.approx(word["f"] * word["c_prev"] + word["i"] * word["candidate"])
            assert word["h"] == pytest.approx(word["o"] * math.tanh(word["c"]))


def test_the_working_of_question_3_ends_in_the_product_that_it_prints():
    for seed in range(60):
        solution = quiz.describe("lstm.output", seed, {**UNTRIED, "state": "shown"})["solution"]
        o, tanh_c, result = re.findall(r"−?\d+\.?\d*", text(solution["work"], "en"))[-3:]
        assert result == solution["answer"] == shown(float(o) * float(tanh_c.replace("−", "-")), 2)
