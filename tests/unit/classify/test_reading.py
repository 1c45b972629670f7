import gzip

import numpy as np
import pytest

from gatelab import samples
from gatelab.classify import CREDITS, Sentences, column_names, load_sample, overview, read_examples, sample_file
from gatelab.classify.settings import MAX_SENTENCES
from gatelab.messages import word
from gatelab.tables import read_series
from unit.labelled import orders, refusal, table, waves

TEXTS = [f"오늘 {number}교시 수업은 정말 {('좋았다', '싫었다')[number % 2]}" for number in range(30)]
WORDS, DIGITS, IDS = ["긍정", "부정"] * 15, ["1", "0"] * 15, range(7000, 7030)
COMMAS = [text.replace(" 수업", ", 수업") if number % 3 == 0 else text for number, text in enumerate(TEXTS)]
QUOTES = ['"명작" 이라더니', '"끝이 없는 따옴표', '별로"', "100", "2024-01-05", "ㅋㅋ, 1, 2", *TEXTS[6:]]
FORMS = {
    "downloaded": (gzip.compress(table("id document label", IDS, QUOTES, DIGITS)), QUOTES, DIGITS),
    "words": (table("문장 감정", TEXTS, WORDS), TEXTS, WORDS),
    "words and a number": (table("문장 감정", QUOTES, WORDS), QUOTES, WORDS),
    "no header": (table("", TEXTS, WORDS), TEXTS, WORDS),
    "no header, digits": (table("", TEXTS, DIGITS, mark=","), TEXTS, DIGITS),
    "label first": (table("", WORDS, TEXTS, mark=","), TEXTS, WORDS),
    "title": ("우리 반 문장\n\n".encode() + table("글 느낌", TEXTS, WORDS), TEXTS, WORDS),
    "cp949": (table("번호 내용 구분", IDS, TEXTS, WORDS, mark=",").decode().encode("cp949"), TEXTS, WORDS),
    "quoted": (table("text label", [f'"{text}"' for text in COMMAS], DIGITS, mark=","), COMMAS, DIGITS),
    "typed": (table("", COMMAS, WORDS, mark=", "), COMMAS, WORDS),
    "typed, all with commas": (
        table("", [f"음, {text}" for text in TEXTS], WORDS, mark=","),
        [f"음, {text}" for text in TEXTS],
        WORDS,
    ),
    "typed digits": (table("", COMMAS, DIGITS, mark=","), COMMAS, DIGITS),
    "typed quotes": (table("", QUOTES, WORDS, mark=","), QUOTES, WORDS),
    "line breaks": (
        table("text label", ['"첫 줄,\n둘째 줄"', *TEXTS[1:]], WORDS, mark=","),
        ["첫 줄, 둘째 줄", *TEXTS[1:]],
        WORDS,
    ),
    "line breaks in most": (
        table("no text label", IDS, [f'"{text}\r\r\n#하나\r\r\n#둘\r\r\n끝"' for text in COMMAS], WORDS, mark=","),
        [f"{text} #하나 #둘 끝" for text in COMMAS],
        WORDS,
    ),
    "digit first, sorted": (table("", sorted(DIGITS * 20), TEXTS * 20, mark=" "), TEXTS * 20, sorted(DIGITS * 20)),
    "a few gold labels": (table("text rating gold_rating", TEXTS, WORDS, [*"aabb", *[""] * 26]), TEXTS, WORDS),
    "a blank cell": (table("text label name", TEXTS, WORDS, ["", *"가나다" * 9, "", ""], mark=","), TEXTS, WORDS),
    "at signs": (table("", TEXTS, WORDS, mark="@"), TEXTS, WORDS),
    "label and colon": (table("", WORDS, COMMAS, mark=": "), COMMAS, WORDS),
    "digit first": (table("", DIGITS, COMMAS, mark=" "), COMMAS, DIGITS),
    "digit last": (table("", TEXTS, DIGITS, mark=" "), TEXTS, DIGITS),
    "semicolons": (table("text label", COMMAS, WORDS, mark=";"), COMMAS, WORDS),
    "survey": (table("타임스탬프 소감 만족", ["2025. 3. 4 10:00"] * 30, TEXTS, WORDS, mark=","), TEXTS, WORDS),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_sentence_keeps_its_label(form):
    data, texts, labels = FORMS[form]
    read = read_examples(data)
    assert read.texts == texts
    assert [read.classes[label] for label in read.labels] == labels
    assert read_examples(data, read.choices).texts == texts
    assert read.choices["text"] in column_names(data)


BAD = {
    "too_few": "좋다,긍정\n싫다,부정".encode(),
    "one_class": table("text label", TEXTS, ["긍정"] * 30),
    "no_labels": table("text", TEXTS),
    "blank_labels": table("text label", TEXTS, [""] * 30),
    "no_texts": table("id document label", IDS, [""] * 30, DIGITS),
    "unread_form": b"@relation x\n@attribute a numeric\n@data\n1",
    "other_json": b'{"x": [[1, 2]]}',
    "damaged_actions": b'[{"name": "a", "recordings": [{"data": {"x": ["1"], "y": [2]}}]}]',
    "damaged_zip": b"PK\x03\x04 cut short",
    "one_recording": table("millis ax", range(0, 600, 20), np.sin(np.arange(30)).round(2)),
    "which_text": table("Q A label", TEXTS, COMMAS[::-1], WORDS),
    "which_label": table("글 맛 양", TEXTS, WORDS, ["많다", "적다", "적다"] * 10),
    "too_many_classes": table("text label", orders(3000)[0], range(3000)),
    "long_label": table("text label", TEXTS, ["긴" * 100, "짧"] * 15),
    "labels_flicker": table("x y label", np.arange(30) % 7 / 2, np.arange(30) % 5 / 2, WORDS),
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_input_is_refused_by_its_cause(cause):
    assert refusal(read_examples, BAD[cause]) == f"classify.{cause}"


def test_a_saved_model_is_called_one():
    assert refusal(read_examples, b'{"format": "gatelab-classifier", "version": 2}') == "table.is_model"


def test_neither_nothing_nor_bare_sentences_are_taken_for_a_series():
    assert refusal(read_examples, b" \n") == "classify.no_texts"
    assert (
        refusal(read_examples, table("문장", [f"좋아요 정말 {number}" for number in range(30)])) == "classify.no_labels"
    )


def test_the_limit_on_sentences():
    assert MAX_SENTENCES > 200_000
    assert refusal(Sentences.of, ["a"] * (MAX_SENTENCES + 1), []) == "classify.too_many"


def test_what_is_left_out_or_cut_is_counted():
    read = read_examples(table("text label", ["", "", "가" * 20_000, *TEXTS[3:]], [*WORDS[:-1], ""]))
    assert len(read.texts) == 26
    assert {note["code"]: note["values"].get("lines") for note in read.notes} == {
        "classify.left_out_empty": None,
        "classify.left_out_no_label": "31",
        "classify.left_out_enormous": "4",
    }


def test_labels_ignore_case_and_numbers_sort_as_numbers():
    assert Sentences.of("abcd", ["Good", "good", "bad", "BAD"]).classes == ["bad", "Good"]
    assert Sentences.of("abc", [10, 9, 1]).classes == ["1", "9", "10"]


@pytest.mark.parametrize("clock", ["millis", "time", "k", "번호"])
def test_a_clock_is_no_channel(clock):
    read = read_examples(waves(2).replace(b"millis", clock.encode()))
    assert (read.channels, read.classes, read.bounds.tolist()) == (["ax"], ["run", "walk"], [0, 400, 800, 1200, 1600])


def test_neither_a_recordings_name_nor_the_labels_number_is_an_input():
    rows = np.arange(2000)
    names, labels = [f"take_{row // 100}.csv" for row in rows], np.where(rows < 1000, "walk", "run")
    read = read_examples(table("file x kind label", names, np.sin(rows).round(2), rows // 1000, labels))
    assert read.choices == {"channels": ["x"], "label": "label", "group": "file"}


@pytest.mark.parametrize("name", samples.CREDITS)
def test_a_series_is_sent_to_the_forecast(name):
    assert refusal(read_examples, samples.sample_file(name)) == "classify.is_series"


def test_so_is_a_series_with_stations_or_weather_or_no_dates():
    days, values = np.datetime64("2024-01-01") + np.arange(30).astype("m8[D]"), np.arange(30) % 7 * 1.5
    stations = table("지점 일시 기온", ["서울"] * 30 + ["부산"] * 30, [*days, *days], [*values, *values])
    wide = table("지역 2021 2022 2023", TEXTS, values + np.arange(30), values * np.arange(30), range(30))
    for data in (
        stations,
        wide,
        table("date value", days, np.arange(30) % 7),
        table("date temp weather", days, values, ["sun", "rain"] * 15),
        table("", values),
    ):
        assert refusal(read_examples, data) == "classify.is_series"


def test_the_forecast_notices_labelled_data():
    assert refusal(read_series, FORMS["downloaded"][0]) == "table.labelled_text"
    for data in (FORMS["words"][0], FORMS["cp949"][0], sample_file("school_en")):
        assert refusal(read_series, data) == "table.labelled_words"
    for data in (waves(), sample_file("watch")):
        assert refusal(read_series, data) == "table.labelled_rows"
    assert len(read_series(waves(), {"value": "ax"}).target) == 800


@pytest.mark.parametrize("name", sorted(CREDITS.keys() - {"circles"}))
def test_a_sample_is_balanced_grouped_and_described(name):
    sample = load_sample(name)
    counts = overview(sample)["counts"]
    assert min(counts) > 0.9 * max(counts) and sum(counts) > 800
    assert len(set(sample.groups.tolist())) >= 10
    assert ("language model" in word(f"classify.sample_{name}_about", {})) == (name != "watch")
