"""Files in the shapes that people really have. Those in files/ are invented."""

import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

from gatelab.classify import Settings, bundled, classify, finish, overview, read_examples, understand
from gatelab.classify.problem import prepare
from gatelab.classify.reading import files
from gatelab.tables import read_series
from unit.labelled import orders, refusal, table, waves

FILES = Path(__file__).with_name("files")
TEXTS = [f"오늘 {number}교시 수업은 정말 {('좋았다', '싫었다')[number % 2]}" for number in range(30)]
WORDS = ["긍정", "부정"] * 15
COUNTS = {
    "forms.csv": {"아니요": 97, "예": 103},
    "header_is_a_label.csv": {"ham": 51, "spam": 69},
    "float_labels.csv": {"0": 86, "1": 114},
    "label_variants.csv": {"긍정": 97, "부정": 103},
    "unknown_labels.csv": {"긍정": 83, "부정": 60},
    "stray_label.csv": {"run": 360, "walk": 360},
    "bar_in_text.txt": {"0": 154, "1": 146},
    "stray_columns.csv": {"ham": 101, "spam": 99},
    "emoji.csv": {"긍정": 150, "부정": 150},
    "two_members.csv.gz": {"negative": 30, "positive": 30},
    "fasttext.txt": {"neg": 90, "pos": 110},
    "row_per_example.csv": {"down": 100, "up": 100},
    "semicolon_ends.txt": {"Jogging": 220, "Sitting": 220, "Walking": 220},
    "r_row_names.csv": {"0": 160, "1": 160},
}


def read(name, **choices):
    return read_examples((FILES / name).read_bytes(), choices)


def notes(examples):
    return {note["code"].removeprefix("classify."): note["values"] for note in examples.notes}


@pytest.mark.parametrize("name", COUNTS)
def test_each_file_gives_its_classes_and_reads_the_same_by_what_was_understood(name):
    examples = read(name)
    assert examples.counts == COUNTS[name] == read(name, **examples.choices).counts


def test_what_was_taken_for_what():
    assert read("forms.csv").choices["label"] == "급식에 만족하나요?"
    assert read("semicolon_ends.txt").choices == {"label": "B", "group": "A", "channels": ["D", "E", "F"]}
    assert np.diff(read("row_per_example.csv").bounds).tolist() == [20] * 200
    several = read("multilabel.csv")
    assert "맛, 양" in several.classes and "several_labels" in notes(several)


@pytest.mark.parametrize("name", ["near_duplicates.csv", "person_column.csv"])
def test_neither_copies_nor_people_are_taken_for_learning(name):
    summary = finish(classify(read(name), Settings(units=8, steps=100))).summary
    assert summary["findings"][0]["code"] == "classify.at_chance"


def test_three_header_rows_and_row_names_in_a_series():
    data = (FILES / "three_header_rows.csv").read_bytes()
    written = [float(line.split(",")[4]) for line in data.decode().splitlines()[6:]]
    assert read_series(data, {"value": "PM2.5"}).target.tolist() == written[::-1]
    for mark in ", ":
        rows = table('"year" "n"', ['"1"', '"2"', '"3"'], [2001, 2002, 2003], [350, 120, 400], mark=mark)
        assert read_series(rows).target.tolist() == [350, 120, 400]
    assert refusal(read_series, b"day,n\n1,1,350\n2,1,120\n3,1,400") == "table.extra_cells"


def test_a_file_for_each_class_or_recording_however_they_come():
    walk, jump = ((FILES / f"one_file_{name}.csv").read_bytes() for name in ("walk", "jump"))
    named = [("걷기 1.csv", walk), ("걷기_2.csv", walk), ("jump.csv", jump)]

    def exported(content):
        with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
            for name, own in {"meta/device.csv": b"a,b", "Gyroscope.csv": b"t,g", "Accelerometer.csv": content}.items():
                archive.writestr(name, own)
        return zipped.getvalue()

    exports = [(name.replace(".csv", " 2024-03-05 10-11-12.zip"), exported(content)) for name, content in named]
    for given in (named, bundled(named), bundled(exports)):
        examples = read_examples(given)
        assert (examples.counts, examples.bounds.tolist()) == ({"jump": 400, "걷기": 800}, [0, 400, 800, 1200])
    refused = understand([("a.csv", walk), ("b.csv", walk.replace(b"Acceleration", b"Gyro"))]).refusal
    assert (refused.code, refused.note["values"]) == ("classify.needs_sensors", {"name": "b.csv"})


def test_the_commas_of_unlabelled_sentences_are_theirs():
    texts = [f"글쎄 {number}, {text}" for number, text in enumerate(TEXTS)]
    named = [(f"{word}.txt", "\n".join(texts[turn::2]).encode()) for turn, word in enumerate(WORDS[:2])]
    assert read_examples(named).texts == texts[::2] + texts[1::2]


def test_a_column_for_each_class_as_texts_or_as_ticks():
    ticks = table("text 긍정 부정", TEXTS, [1, 0] * 15, [0, 1] * 15)
    for data in (table("긍정 부정", TEXTS[::2], [*TEXTS[1::2]]), ticks):
        examples = read_examples(data)
        assert dict(zip(examples.texts, examples.labels.tolist(), strict=True)) == dict(
            zip(TEXTS, [0, 1] * 15, strict=True)
        )


def test_a_label_on_a_first_row_and_a_gap_in_the_clock_each_begin_a_recording():
    rows, readings = np.arange(120), np.sin(np.arange(120)).round(2)
    sparse = [("a", "a", "b")[row // 40] * (row % 40 == 0) for row in range(120)]
    gapped = table("time x label", rows + 500 * (rows >= 40), readings, ["a"] * 80 + ["b"] * 40)
    for examples in map(read_examples, (table("x kind", readings, sparse), gapped)):
        assert (examples.counts, examples.bounds.tolist()) == ({"a": 80, "b": 40}, [0, 40, 80, 120])


def test_a_rare_label_is_named_and_changes_nothing_else():
    lines = waves(3).splitlines()
    lines[100] = lines[100].replace(b"walk", b"wlak")
    clean, stray = (finish(prepare(read_examples(data), Settings())) for data in (waves(3), b"\n".join(lines)))
    assert notes(stray.examples) == {"left_out_rare": {"names": "wlak", "lines": "101"}}
    assert (stray.window, stray.split, len(stray.examples.bounds)) == (clean.window, clean.split, 7)


def test_one_bad_line_is_named_and_the_rest_are_read():
    lines = waves().splitlines()
    lines[9] += b",1.5,run"
    examples = read_examples(b"\n".join(lines))
    assert (examples.counts, notes(examples)["left_out_bad"]["lines"]) == ({"run": 400, "walk": 399}, "10")
    texts = ['"끝이 없는', '닫는 따옴표"', *TEXTS[2:]]
    assert read_examples(table("no text label", range(30), texts, WORDS, mark=",")).texts == texts


def test_labels_are_merged_renamed_and_dropped():
    data = table("text label", TEXTS, ["ＧＯＯＤ", "good", "great", "bad", "meh", "bad"] * 5)
    reading = understand(data, {"rename": {"gr*": "good", "meh": "", "bad": "나쁨"}})
    assert {name.lower(): count for name, count in reading.result().counts.items()} == {"good": 15, "나쁨": 10}
    assert [one["used_as"] for one in reading.labels if one["name"] in ("meh", "bad")] == ["나쁨", ""]


def test_nothing_private_is_read_or_shown():
    mails = [f"a.rather.long.address.{number}@school.example" for number in range(30)]
    names = [f"김{'가나다라마바사아자차'[number % 10]}람" for number in range(30)]
    data = table("주소 이름 한마디 만족", mails, names, [f"{text[3:]} a@b.kr" for text in TEXTS], WORDS)
    reading = understand(data)
    assert reading.choices == {"text": "한마디", "label": "만족", "group": "이름"}
    shown = json.dumps([overview(reading.result()), reading.columns], ensure_ascii=False)
    assert not any(secret in shown for secret in ("school.example", "김가람", "a@b"))
    assert refusal(read_examples, data, {"text": "주소"}) == "classify.private_column"


@pytest.mark.parametrize("mark", ",;\t|")
@pytest.mark.parametrize("kind", ["sentences", "sensors"])
def test_a_file_reads_the_same_however_it_is_saved(kind, mark):
    data = waves() if kind == "sensors" else table("text label", *orders(), mark=",")
    head, *lines = data.decode().replace(",", mark).splitlines()
    saved = ["우리 반 자료", "", head.upper(), *lines[:50], mark, "", *lines[50:], ""]
    plain, again = read_examples(data), read_examples("\r\n".join(saved).encode("cp949"))
    assert again.labels.tolist() == plain.labels.tolist()
    assert np.array_equal(*(getattr(one, "texts" if kind == "sentences" else "values") for one in (plain, again)))


def test_a_long_log_is_read_in_pieces_to_the_same_rows(monkeypatch):
    data = b"title\n" + waves(10)
    whole = read_examples(data)
    for name, size in {"PIECE": 9000, "DIGEST_BLOCK": 2000}.items():
        monkeypatch.setattr(files, name, size)
    assert files.digest_of(data) != data
    pieced = read_examples(data)
    assert all(np.array_equal(getattr(whole, name), getattr(pieced, name)) for name in ("values", "bounds", "lines"))


def test_createai_and_flat_records():
    recordings = [{"ID": 1, "data": {axis: [0.1 * n] * (80 + n) for axis in "xyz"}} for n in range(3)]
    actions = read_examples(json.dumps([{"ID": 1, "name": name, "recordings": recordings} for name in "ab"]).encode())
    assert (actions.counts, actions.form, np.diff(actions.bounds).tolist()) == (
        {"a": 3, "b": 3},
        "motion",
        [80, 81, 82] * 2,
    )
    lines = (json.dumps({"text": text, "label": label}) for text, label in zip(TEXTS, WORDS, strict=True))
    assert read_examples("\n".join(lines).encode()).texts == TEXTS
