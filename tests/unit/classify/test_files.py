"""Files in the shapes that people really have. Those in files/ are invented."""

import gzip
import io
import json
import re
import zipfile

import numpy as np
import pytest

from gatelab.classify import Settings, classify, finish, overview, read_examples, understand
from gatelab.classify.problem import prepare
from gatelab.classify.reading import files
from gatelab.tables import read_series
from unit.labelled import COUNTS, FILES, orders, refusal, table, waves
from unit.tables.workbooks import sheet, xlsx

TEXTS = [f"오늘 {number}교시 수업은 정말 {('좋았다', '싫었다')[number % 2]}" for number in range(30)]
WORDS = ["긍정", "부정"] * 15


def read(name, **choices):
    return read_examples((FILES / name).read_bytes(), choices)


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files:
            archive.writestr(name, content)
    return packed.getvalue()


def bundled(files):
    """As the page does."""
    listing = "".join(f"{len(content)} {name}\n" for name, content in files)
    return f"gatelab-files\n{listing}\n".encode() + b"".join(content for _, content in files)


def notes(examples):
    return {note["code"].removeprefix("classify."): note["values"] for note in examples.notes}


@pytest.mark.parametrize("name", COUNTS)
def test_each_file_gives_its_classes_and_reads_the_same_by_what_was_understood(name):
    examples = read(name)
    assert examples.counts == COUNTS[name] == read(name, **examples.choices).counts


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("semicolon_ends.txt", ",", "\t"),
        ("semicolon_ends.txt", ";", ";,"),
        ("semicolon_ends.txt", r"[^,\r\n]+", r'"\g<0>"'),
        ("semicolon_ends.txt", r"(\d{3})(\d{3})(\d{3})(\d{3})", r'"\1,\2,\3,\4"'),
        ("r_row_names.csv", r'\n"2"', r'\n   \n"2"'),
        ("r_row_names.csv", r"\r?\n", ",\n"),
        ("r_row_names.csv", r"\A", "Our room\n\n"),
        ("fasttext.txt", r"\r?\n", "\r"),
        ("fasttext.txt", " ", "\u00a0"),
        ("stray_columns.csv", ",", ", "),
    ],
)
def test_and_the_same_once_it_is_saved_again(name, old, new):
    first, again = read(name), read_examples(re.sub(old, new, (FILES / name).read_text("utf-8")).encode())
    assert again.counts == first.counts
    assert np.array_equal(*(getattr(one, "texts" if one.kind == "sentences" else "values") for one in (first, again)))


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


@pytest.mark.parametrize("change", ["an empty row", "a line of spaces", "reversed", "times last"])
def test_three_header_rows_however_they_are_saved(change):
    lines = (FILES / "three_header_rows.csv").read_text("utf-8").splitlines()
    written = [float(line.split(",")[4]) for line in lines[6:]]
    if order := {"reversed": [4, 3, 2, 1, 0], "times last": [1, 2, 3, 4, 0]}.get(change):
        lines = [",".join(line.split(",")[place] for place in order) for line in lines]
    else:
        lines.insert(5, ",,,," if change == "an empty row" else "   ")
    assert read_series("\n".join(lines).encode(), {"value": "PM2.5"}).target.tolist() == written[::-1]


def test_a_file_for_each_class_or_recording_however_they_come():
    walk, jump = ((FILES / f"one_file_{name}.csv").read_bytes() for name in ("walk", "jump"))
    named = [("걷기 1.csv", walk), ("걷기_2.csv", walk), ("jump.csv", jump)]

    def exported(content):
        return zipped([("meta/device.csv", b"a,b"), ("Gyroscope.csv", b"t,g"), ("Accelerometer.csv", content)])

    exports = [(name.replace(".csv", " 2024-03-05 10-11-12.zip"), exported(content)) for name, content in named]
    for given in (named, zipped(named), zipped(exports), bundled([("README.txt", b"hi"), *named]), bundled(exports)):
        examples = read_examples(given)
        assert (examples.counts, examples.bounds.tolist()) == ({"jump": 400, "걷기": 800}, [0, 400, 800, 1200])
    refused = understand([("a.csv", walk), ("b.csv", walk.replace(b"Acceleration", b"Gyro"))]).refusal
    assert (refused.code, refused.values) == ("classify.unlike_files", {"name": "b.csv", "first": "a.csv"})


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


def long_log(form):
    """Each is wrong if a piece is read without the top of the file, or without the piece before it."""
    head, *lines = waves(10).decode().splitlines()
    rows = [line.split(",") for line in lines]
    forms = {
        "title": ["title", head, *lines],
        "an empty column": [",".join(["", *line.split(",")]) for line in (head, *lines)],
        "a serial monitor": [f"10:{n // 3000:02}:{n / 50 % 60:06.3f} -> {x},{y}" for n, (_, x, y) in enumerate(rows)],
        "labels on first rows": [head, *(f"{t},{x},{y * (n % 400 == 0)}" for n, (t, x, y) in enumerate(rows))],
        "a bad line": [head, *lines[:5000], "1,2,run,4", *lines[5000:]],
    }
    return "\n".join(forms[form]).encode()


@pytest.mark.parametrize("form", ["title", "an empty column", "a serial monitor", "labels on first rows", "a bad line"])
def test_a_long_log_is_read_in_pieces_to_the_same_rows(monkeypatch, form):
    whole = read_examples(data := long_log(form))
    for name, size in {"PIECE": 9000, "DIGEST_BLOCK": 2000}.items():
        monkeypatch.setattr(files, name, size)
    assert files.digest_of(data) != data
    pieced = read_examples(data)
    assert (pieced.counts, pieced.notes) == ({"run": 4000, "walk": 4000}, whole.notes)
    assert all(np.array_equal(getattr(whole, name), getattr(pieced, name)) for name in ("values", "bounds", "lines"))


def test_each_limit_names_itself(monkeypatch):
    for name, size in {"MAX_MEGABYTES": 0.05, "MAX_LOG_MEGABYTES": 0.2, "PIECE": 9000, "DIGEST_BLOCK": 500}.items():
        monkeypatch.setattr(files, name, size)
    monkeypatch.setattr("gatelab.tables.cells.MAX_ROWS", 8000)
    log, noise = waves(10), gzip.compress(np.random.default_rng(0).bytes(2**18))
    for packed in (log, gzip.compress(log), zipped([("a.csv", log)])):
        assert len(read_examples(packed).values) == 8000
    assert refusal(read_examples, log + b"\n1,1.5,run") == "table.too_many_rows"
    assert refusal(read_examples, table("text label", TEXTS * 50, WORDS * 50)) == "classify.too_large"
    # The command reads one byte past the limit, and such a file is too large, not damaged.
    for large in (log * 2, gzip.compress(log * 2), noise[: int(0.2 * 2**20) + 1]):
        assert understand(large).refusal.values == {"limit": 0.2}


@pytest.mark.parametrize("line", ["({}, {}, {})", "Acceleration X: {}, Y: {}, Z: {} m/s^2"])
def test_what_a_micro_bit_or_a_sensors_example_sketch_prints(line):
    readings = np.random.default_rng(0).integers(-999, 999, (50, 3))
    printed = "\r\n".join(line.format(*row) for row in readings).encode()
    assert np.array_equal(read_examples([("a", printed), ("b", printed)]).values[:50], readings)


def test_axes_alone_show_a_sensor_and_small_steps_of_time_are_seconds():
    rows = np.arange(200)
    axes = [np.sin(rows * turn).round(2) for turn in (1, 2, 3)]
    assert refusal(read_examples, table("aX aY aZ", *axes)) == "classify.one_recording"
    assert read_examples([(name, table("time x y z", rows / 100, *axes)) for name in "ab"]).rate == pytest.approx(100)


def test_units_and_remarks_around_a_log_are_no_readings():
    head, *lines = (FILES / "one_file_walk.csv").read_text("utf-8").splitlines()
    examples = read_examples([(name, "\n".join([head, "s,-,-", *lines, "end"]).encode()) for name in "ab"])
    assert examples.counts == {"a": 400, "b": 400}
    assert notes(examples)["left_out_bad"]["lines"] == "2 (#1), 403 (#1), 2 (#2), 403 (#2)"


def test_the_steps_along_a_row_follow_their_numbers():
    rows = [line.split(",") for line in (FILES / "row_per_example.csv").read_text("utf-8").splitlines()]
    by_name = sorted(range(len(rows[0])), key=rows[0].__getitem__)
    shuffled = "\n".join(",".join(row[place] for place in by_name) for row in rows)
    assert np.array_equal(read_examples(shuffled.encode()).values, read("row_per_example.csv").values)


def test_a_sheet_of_totals_is_not_taken_for_the_answers():
    answers, totals = sheet([["글", "느낌"], *zip(TEXTS, WORDS, strict=True)]), sheet([["느낌", "수"], ["긍정", 15]])
    for book in (xlsx(a=answers, b=totals), xlsx(a=totals, b=answers)):
        assert read_examples(book).texts == TEXTS


def test_a_drawn_class_may_be_a_question_mark():
    recordings = [{"data": {"x": [0, n], "y": [1, 2]}} for n in range(3)]
    drawn = json.dumps([{"name": name, "recordings": recordings} for name in "?-!"]).encode()
    assert read_examples(drawn).counts == {"!": 3, "[-]": 3, "[?]": 3}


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
