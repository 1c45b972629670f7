"""What lesson 8 says that its tasks learn, from one default run of each through the page's own calls."""

import numpy as np
import pytest

from gatelab.course.lessons.shapes import lab as shapes
from gatelab.tasks.writing import story

pytestmark = pytest.mark.pyodide_only

DEFAULTS = {"cell": "lstm", "layers": 1, "seed": 0, "text": None, "language": "ko"}
ORDINARY = """지난 토요일에는 할머니 댁에 다녀왔다. 버스를 두 번 갈아타야 하는 먼 길이었다.
창밖으로 노랗게 익은 논이 끝없이 펼쳐졌다.
대문을 열자 강아지가 꼬리를 흔들며 달려 나왔다. 부엌에서는 된장찌개 끓는 냄새가 났다. 점심을 먹고 뒷마당에서 감을 땄다.
장대가 생각보다 무거워 팔이 저렸다. 삼촌은 그런 나를 놀리기만 했다. 해 질 무렵 갑자기 소나기가 쏟아졌다.
우리는 마루에 모여 옛날 사진첩을 넘겼다.
젊은 시절의 할아버지는 아빠와 꼭 닮았다. 돌아오는 차 안에서 깜빡 졸았다. 다음 달 김장 때 또 가기로 약속했다."""


def trained(task, **changes):
    setup = DEFAULTS | {"task": task} | changes
    first, *_, last = points = [point for point in shapes.train(setup) if point]
    assert last["step"] == shapes.overview(setup)["steps"]
    assert max(first["score"]) < 0.1
    assert not any(point["memorising"] for point in points)
    return setup, last["step"], last["score"]


@pytest.mark.parametrize("language", ["ko", "en"])
def test_writing(language):
    setup, step, [score] = trained("writing", language=language)
    assert score > 0.7 > 3 * shapes.overview(setup)["baseline"]

    known = set(story(language).split())
    cold, mild, hot = (shapes.write(setup, step, "", temperature, 0)["lines"] for temperature in (0, 0.6, 3))
    assert len({line["text"] for line in cold}) == 1
    assert any(set(line["text"].split()) <= known and line["text"] not in story(language) for line in mild)
    assert np.mean([word not in known for line in hot for word in line["text"].split()]) > 0.5


def test_a_short_ordinary_text_is_harder_and_gets_memorised():
    setup = DEFAULTS | {"task": "writing", "text": ORDINARY}
    warned = next(point for point in shapes.train(setup) if point and point["memorising"])
    assert warned["score"][0] < 0.5
    assert warned["training_loss"][0] < warned["test_loss"][0]


def test_spacing():
    setup, step, [one_way, two_way] = trained("spacing")
    overview = shapes.overview(setup)
    assert one_way < 0.5
    assert two_way >= 0.9
    assert overview["parameters"][1] < overview["parameters"][0]

    def answers(sentences, network):
        return [shapes.space(setup, step, sentence)["answers"][network] for sentence in sentences]

    tests = answers(overview["examples"], 0)
    assert sum(len(answer["wrong"]) for answer in tests) < 0.1 * sum(len(answer["spaces"]) for answer in tests)

    fork, after_school = ["동생이 학교 앞에서 떡국을 먹었다", "동생이 학교에서 떡을 먹었다"], 4
    spaced, joined = (answer["probabilities"][after_school] for answer in answers(fork, 0))
    assert spaced == pytest.approx(joined, abs=1e-6)
    assert [answer["wrong"] for answer in answers(fork, 1)] == [[], []]

    other_words = answers(ORDINARY.split(".")[:-1], 1)
    assert np.mean([bool(answer["wrong"]) for answer in other_words]) > 0.5


def test_numbers():
    setup, step, [score] = trained("numbers")
    assert score >= 0.9
    unseen, longer = (shapes.translate(setup, step, number) for number in (123, 12345))
    assert (unseen["own"]["answer"], unseen["own"]["right"], unseen["familiarity"]) == ("백이십삼", True, "new")
    assert (longer["own"]["right"], longer["familiarity"]) == (False, "longer")
    assert longer["own"]["answer"]
