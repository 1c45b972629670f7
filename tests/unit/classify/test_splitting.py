import numpy as np
import pytest

from gatelab.classify import Recordings, Sentences, Settings, finish, load_sample, read_examples
from gatelab.classify.problem import prepare
from gatelab.classify.splitting import TEST, TRAIN, VALIDATION
from unit.labelled import orders, refusal, waves

PARTS = TRAIN, VALIDATION, TEST


def split(examples, test=None, /, **settings):
    return finish(prepare(examples, Settings(**settings), test))


def apart(sets):
    return all(sets) and sum(map(len, sets)) == len(set().union(*sets))


def rows_read(problem, part):
    return (problem.sequences.starts[problem.rows(part), None] + np.arange(problem.window)).ravel().tolist()


@pytest.mark.parametrize("seed", range(8))
def test_neither_duplicates_nor_groups_straddle_the_split(seed):
    rng = np.random.default_rng(seed)
    originals, labels = orders(300, seed)
    sources, groups = rng.integers(300, size=200), rng.integers(400, size=200)
    disguises = (str, str.upper, "{}!!".format, "{} ㅋㅋㅋ".format, lambda text: text.replace(" ", ""))
    texts = [disguises[rng.integers(5)](originals[source]) for source in sources]
    problem = split(Sentences.of(texts, [labels[source] for source in sources], groups.tolist()))
    for related in (sources, groups):
        assert apart([set(related[problem.rows(part)].tolist()) for part in PARTS])


def test_a_text_with_a_word_added_at_either_end_stays_beside_it():
    texts, labels = orders(100)
    texts = [f"{text} {text[::-1]}" for text in texts]
    copies = [*texts, *(f"{text} 진짜" for text in texts), *(f"아 {text}" for text in texts)]
    problem = split(Sentences.of(copies, labels * 3))
    assert apart([set((problem.rows(part) % 100).tolist()) for part in PARTS])


def test_the_test_is_the_same_whatever_the_settings():
    examples = Sentences.of(*orders())
    usual, other = split(examples), split(examples, seed=5, cell="rnn", examples=20)
    assert usual.rows(TEST).tolist() == other.rows(TEST).tolist()
    assert np.bincount(other.labels[other.rows(TRAIN)]).tolist() == [10, 10]


def test_what_a_test_file_holds_does_not_train():
    texts, labels = orders()
    problem = split(Sentences.of(texts[:200], labels[:200]), Sentences.of(texts[150:], labels[150:]))
    assert [problem.examples.texts[row] for row in problem.rows(TEST)] == texts[150:]
    assert max(*problem.rows(TRAIN), *problem.rows(VALIDATION)) < 150
    for same in (Sentences.of(texts, labels), read_examples(waves())):
        assert refusal(split, same, same) == "classify.all_tested"
    assert refusal(split, Sentences.of(texts, labels), Sentences.of(["a"], ["new"])) == "classify.other_classes"


def test_only_training_texts_make_the_alphabet():
    problem = split(Sentences.of([chr(0xAC00 + number) for number in range(100)], [0, 1] * 50))
    assert set(problem.encoding.tokens) == {problem.examples.texts[row] for row in problem.rows(TRAIN)}


@pytest.mark.parametrize(("recordings", "by"), [(1, "time"), (2, "time"), (3, "recording"), (7, "recording")])
@pytest.mark.parametrize("window", [None, 2, 37])
def test_no_sensor_row_is_on_two_sides_or_tested_twice(recordings, by, window):
    examples = read_examples(waves(recordings))
    problem = split(examples, window=window)
    assert problem.split == by
    assert apart([set(rows_read(problem, part)) for part in PARTS])
    tested = rows_read(problem, TEST)
    assert len(tested) == len(set(tested))
    assert (problem.labels[problem.rows(TEST)] == examples.labels[tested].reshape(-1, problem.window).T).all()


def test_people_stay_on_one_side():
    watch = load_sample("watch")
    problem = split(watch)
    assert apart([set(watch.groups[rows_read(problem, part)].tolist()) for part in PARTS])


@pytest.mark.parametrize(("people", "tested"), [(8, 2), (11, 5), (12, 6), (60, 12)])
def test_where_a_person_has_one_label_the_test_takes_enough_people_if_it_can(people, tested):
    person = np.arange(40 * people) // 40
    noise = np.random.default_rng(0).normal(size=len(person))
    assert split(Recordings.of({"x": noise}, (person % 2).tolist(), person.tolist())).independent(TEST) == tested
    texts = orders(len(person))[0]
    assert split(Sentences.of(texts, (person % 2).tolist(), person.tolist())).independent(TEST) >= min(tested, 5)


def test_a_recording_pasted_again_is_used_once():
    once = read_examples(waves())
    problem = split(Recordings.of({"ax": np.tile(once.values[:, 0], 4)}, np.tile(once.labels, 4).tolist()))
    assert problem.split == "time" and problem.sequences.starts.max() < 800


def test_no_window_holds_a_gap():
    once = read_examples(waves())
    problem = split(Recordings.of({"ax": np.where(np.arange(800) % 97, once.values[:, 0], np.nan)}, list(once.labels)))
    assert np.isfinite(problem.sequences.flat(np.arange(len(problem.labels)))[0]).all()


def test_too_little_to_split():
    assert refusal(split, Sentences.of(*orders(8))) == "classify.too_few"
    assert refusal(split, Sentences.of(["좋다", "싫다"] * 50, [0, 1] * 50)) == "classify.too_few"
    assert refusal(split, Sentences.of(*orders(), [0] * 120 + [1] * 120)) == "classify.too_few_groups"
    assert refusal(split, read_examples(waves()), window=200) == "classify.too_short"
