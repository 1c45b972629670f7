import json
import shlex
import subprocess
import sys

import pytest

from unit.labelled import FILES

pytestmark = pytest.mark.cpython_only

LONG = "날짜,곳,값\n2024-01-02,가,2\n2024-01-02,나 동,7\n2024-01-01,가,1\n2024-01-01,나 동,\n"


@pytest.fixture
def inspect(tmp_path, capsys, monkeypatch):
    from gatelab.cli import main

    monkeypatch.setenv("LC_ALL", "C")

    def run(text, *options):
        path = tmp_path / "자료.csv"
        if text is not None:
            path.write_bytes(text.encode("cp949"))
        return main(["inspect", str(path), *options]), *capsys.readouterr()

    return run


def test_json(inspect):
    status, out, _ = inspect(LONG, "--value", "값", "--where", "곳=나 동", "--json")
    figures = ("rows", "missing", "first_time", "last_time", "first_value", "last_value", "sum")
    assert (status, [json.loads(out)[name] for name in figures]) == (0, [2, 1, "2024-01-01", "2024-01-02", 7, 7, 7])


def test_a_name_over_a_pair_of_columns(inspect):
    text = (FILES / "three_header_rows.csv").read_text("utf-8")
    found = json.loads(inspect(text, "--value", "PM2.5", "--json")[1])
    assert (found["rows"], found["sum"]) == (72, sum(int(line.split(",")[4]) for line in text.splitlines()[6:]))


def test_the_report_follows_the_locale_unless_told(inspect, monkeypatch):
    assert "Span" in inspect(LONG, "--where", "곳=가")[1]
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "기간" in inspect(LONG, "--where", "곳=가")[1]
    assert "2024-01-01 – 2024-01-02" in inspect(LONG, "--where", "곳=가", "--lang", "en")[1]


@pytest.mark.parametrize(
    "text",
    [
        LONG.replace("가", "가 동"),
        "d,y\n01/02/2024,1\n02/02/2024,3",
        "d;y\n2024-01-01;1,250\n2024-01-02;2,500",
        "d,y\n2024-01-01,1\n2024-01-01,2",
        "d,y\n1-Jan,1\n2-Jan,5\n3-Jan,2",
        "d,y\n2024-01-01,4\n2024-01-02,4",
        "12,5\n15,1\n11,9",
    ],
)
def test_a_question_names_an_option_that_settles_it(inspect, text):
    status, out, error = inspect(text)
    assert (status, out, error.count("\n")) == (2, "", 1)
    for option in error.partition("Settle it with: ")[2].split(" | "):
        assert inspect(text, *shlex.split(option))[0] == 0


def test_blanks_are_counted_while_their_meaning_is_open(inspect):
    rain = "d,y\n" + "".join(f"2024-01-{day:02},{day if day % 3 == 1 else ''}\n" for day in range(1, 29))
    status, out, error = inspect(rain, "--json")
    assert (status, json.loads(out)["missing"], "--blanks y=zero" in error) == (0, 18, True)
    assert json.loads(inspect(rain, "--json", "--blanks", "zero")[1])["missing"] == 0


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (None, [], "Cannot open"),
        ("", [], "empty"),
        (LONG, ["--where", "곳"], "COLUMN=VALUE"),
        (LONG, ["--blanks", "0"], "zero"),
    ],
)
def test_refusals(inspect, text, options, cause):
    status, out, error = inspect(text, *options)
    assert (status, out, cause in error) == (2, "", True)


def test_a_files_text_cannot_steer_the_terminal(inspect):
    _, out, error = inspect("d,\x1b[2Jy\n2024-01-01,1\n2024-01-02,3\n")
    assert "[2Jy" in out
    assert "\x1b" not in out + error


def test_text_files_do_not_need_the_workbook_reader():
    script = "import sys; from gatelab.cli import main; main(['inspect', '-']); print('python_calamine' in sys.modules)"
    script = f"import sys; sys.path[:0] = {sys.path!r}; {script}"
    done = subprocess.run([sys.executable, "-c", script], input=b"1\n5\n2", capture_output=True, check=True)
    assert done.stdout.split()[-1] == b"False"


def test_json_describes_the_prepared_series(inspect):
    text = "d,y\n" + "".join(
        f"{year}-{month:02},{year + month}\n" for year in range(2001, 2006) for month in range(1, 13)
    )
    options = ["--from", "2002", "--to", "2005-07", "--months", "6,7,8", "--every", "year", "--take", "max", "--json"]
    found = json.loads(inspect(text, *options)[1])
    assert [found[key] for key in ("rows", "partial_periods", "first_time", "last_value")] == [3, 1, "2002-01-01", 2012]


def test_a_second_files_question_names_its_own_option(inspect, tmp_path):
    (second := tmp_path / "b.csv").write_text(LONG, encoding="utf-8")
    first = "d,y\n2024-01-01,5\n2024-01-02,8\n2024-01-03,6"
    status, _, error = inspect(first, "--join", str(second))
    assert (status, "--join-where 곳=가 | --join-stations mean" in error) == (2, True)
    found = json.loads(inspect(first, "--join", str(second), "--join-stations", "mean", "--json")[1])
    assert (found["rows"], found["inputs"]) == (2, ["값"])
