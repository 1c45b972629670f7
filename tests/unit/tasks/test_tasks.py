"""Lesson 8's examples and calls. What the tasks learn is in test_task_claims.py."""

import json
import unicodedata
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.lessons.shapes import lab as shapes
from gatelab.errors import Refusal
from gatelab.tasks.numbers import Numbers, in_words
from gatelab.tasks.sentences import particle
from gatelab.tasks.spacing import Spacing, spaces_after, squeezed
from gatelab.tasks.task import UNKNOWN, Alphabet
from gatelab.tasks.writing import LONGEST, MOST_KINDS, Writing, sentences_of, story


def setup_for(task, **changes):
    return {"task": task, "cell": "lstm", "layers": 1, "seed": 0, "text": None, "language": "ko"} | changes


def checkpoints(setup):
    return filter(None, shapes.train(setup))


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (1, "일"),
        (10, "십"),
        (25, "이십오"),
        (123, "백이십삼"),
        (1000, "천"),
        (1001, "천일"),
        (12345, "만이천삼백사십오"),
    ],
)
def test_korean_readings(number, words):
    assert in_words(number) == words


@given(st.integers(1, 999_999))
def test_a_reading_adds_up_to_its_number(number):
    total = digit = 0
    for syllable in in_words(number):
        if syllable == "만":
            total, digit = (total + digit or 1) * 10_000, 0
        elif syllable in "십백천":
            total, digit = total + (digit or 1) * 10 ** " 십백천".index(syllable), 0
        else:
            digit = " 일이삼사오육칠팔구".index(syllable)
    assert total + digit == number


def test_particles_follow_the_final_consonant():
    assert [particle(word, "을", "를") for word in ("밥", "사과", "물")] == ["밥을", "사과를", "물을"]


def test_spaces_are_marked_on_the_character_before_them():
    assert spaces_after("집에서 봐") == [False, False, True, True]


@pytest.mark.parametrize("make", [Spacing, lambda: Writing(story("ko")), lambda: Writing(story("en") * 3)])
def test_no_test_sentence_occurs_anywhere_in_training(make):
    task = make()
    studied = squeezed("\n".join(task.training))
    assert len(task.test) >= 10
    assert [sentence for sentence in task.test if squeezed(sentence) in studied] == []


def test_no_test_number_is_ever_drawn_for_training():
    task = Numbers()
    drawn = {
        task.alphabet.decode(tokens[:length].astype(int))
        for batch in islice(task.batches(seed=0), 100)
        for tokens, length in zip(batch.x, batch.lengths, strict=True)
    }
    assert "123" in task.test
    assert sorted(map(int, task.training + task.test)) == list(range(1, 10_000))
    assert drawn <= set(task.training)
    assert {len(digits) for digits in drawn} == {1, 2, 3, 4}


def test_pasted_text_reads_like_clean_text():
    pasted = "\ufeff" + unicodedata.normalize("NFD", story("ko")).replace("\n", "\r\n\r\n").replace(
        " ", "\u00a0 \u200b"
    )
    assert sentences_of(pasted) == sentences_of(story("ko"))
    assert sentences_of('"Go." He went! 좋다。또\n3.5 kg') == ['"Go."', "He went!", "좋다。", "또", "3.5 kg"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n\t", "short_text"),
        ("안녕하세요. 반갑습니다.", "short_text"),
        ("같은 문장만 되풀이합니다. " * 500, "short_text"),
        ("가" * 60_001, "long_text"),
        (story("ko").encode("utf-16").decode("utf-8", "replace"), "garbled"),
        ("\n".join("ㅋ" * length for length in range(10, 40)), "repetitive"),
    ],
    ids=range(6),
)
def test_unusable_text_is_refused_with_its_cause(text, code):
    with pytest.raises(Refusal) as refused:
        shapes.overview(setup_for("writing", text=text))
    assert refused.value.code == f"tasks.{code}"
    assert "{" not in str(refused.value)


@settings(max_examples=10)
@given(st.text(max_size=300), st.text(max_size=20))
def test_any_text_and_prompt_can_be_written_from(extra, prompt):
    text = story("en")[:600] + extra.replace("\ufffd", "")
    task = Writing(text)
    assert max(map(len, task.training + task.test)) <= LONGEST
    [network] = task.networks("rnn", 1, 0)
    assert 0 <= task.score(network) <= 1
    assert task.probabilities(network, prompt, 0.5).sum() == pytest.approx(1)


def test_rare_characters_share_a_token_and_guessing_it_earns_nothing():
    task = Writing("".join(chr(0xAC00 + n) for n in range(2000)))
    assert len(task.alphabet) == MOST_KINDS + 2
    [network] = task.networks("rnn", 1, 0)
    network.b_y[task.alphabet.tokens[UNKNOWN]] = 100
    assert task.score(network) == 0
    assert UNKNOWN not in "".join(task.write(network, "", 3, 5, 0))
    assert Alphabet(["aab"]).strangers("abcc") == ["c"]


def test_characters_are_drawn_with_the_chances_that_the_page_shows():
    task = Writing(story("en"))
    [network] = task.networks("rnn", 1, 0)
    network.b_y[2:5] = 4, 3, 2
    drawn = next(network.generate(np.zeros((3000, 1)), temperature=0.7))
    shares = np.bincount(drawn, minlength=len(task.alphabet)) / len(drawn)
    assert shares == pytest.approx(task.probabilities(network, "", 0.7), abs=0.025)


@pytest.mark.parametrize("sentence", ["", " 가 ", "가" * 61])
def test_a_sentence_to_space_needs_a_gap_and_has_a_limit(sentence):
    with pytest.raises(Refusal, match="2 to 60"):
        shapes.space(setup_for("spacing"), 0, sentence)


def test_typed_spaces_are_only_the_answer_key():
    spaced, bare = (shapes.space(setup_for("spacing"), 0, one) for one in ("뷁이 집에 갔다", "뷁이집에갔다"))
    assert [answer["probabilities"] for answer in spaced["answers"]] == [
        answer["probabilities"] for answer in bare["answers"]
    ]
    assert bare["answers"][0]["wrong"] is None
    first = spaced["answers"][0]
    assert first["wrong"] == [gap for gap, said in enumerate(first["spaces"]) if said != (gap in (1, 3))]
    assert spaced["strangers"] == ["뷁"]


def test_a_stopped_run_can_be_tried_at_each_checkpoint_that_it_reached():
    setup = setup_for("spacing", cell="rnn")
    run = checkpoints(setup)
    _, first = islice(run, 2)
    then = shapes.space(setup, first["step"], "학교에 갔다")
    second = next(run)
    assert (
        shapes.space(setup, first["step"], "학교에 갔다") == then != shapes.space(setup, second["step"], "학교에 갔다")
    )
    for other, step in ((setup, 2 * second["step"]), (setup | {"seed": 1}, first["step"])):
        with pytest.raises(Refusal, match="Press Train"):
            shapes.space(other, step, "학교에 갔다")


@pytest.mark.parametrize("cell", ["rnn", "lstm", "gru"])
@pytest.mark.parametrize(
    ("task", "text", "count"), [("writing", "", 2), ("spacing", "집에가", 6), ("numbers", "25", 4)]
)
def test_every_cell_of_a_stacked_network_opens_in_the_stepper(cell, task, text, count):
    for chosen in range(count):
        opened = shapes.inside(setup_for(task, cell=cell, layers=2), 0, text, chosen)
        assert len(opened["cells"]) == count
        assert len(opened["walk"]["labels"]) == len(opened["walk"]["values"]["h"][0])
        json.dumps(opened, allow_nan=False)


def test_the_reverse_cell_reads_from_the_end():
    assert shapes.inside(setup_for("spacing"), 0, "집에가", 2)["walk"]["labels"] == ["가", "에", "집"]


def test_the_decoder_starts_where_the_encoder_ended():
    encoder, decoder = (shapes.inside(setup_for("numbers"), 0, "123", chosen)["walk"] for chosen in (0, 1))
    for name in "ch":
        assert decoder["start"][name] == pytest.approx(np.array(encoder["values"][name])[:, -1], abs=1e-5)
    first = {name: np.array(values)[:, 0] for name, values in decoder["values"].items()}
    assert first["kept"] + first["added"] == pytest.approx(first["c"])
    terms = decoder["terms"]["candidate"]
    assert np.tanh(np.add(terms["W"], terms["U"])[:, 0] + terms["b"]) == pytest.approx(first["candidate"])
