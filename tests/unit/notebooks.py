"""Notebooks as the page writes them, for made-up students."""

import json
from pathlib import Path

from gatelab.course.progress.record import checksum

RELEASE_1 = json.loads((Path(__file__).parent / "stored" / "browser-v1.json").read_text(encoding="utf-8"))
RELEASE_2 = json.loads((Path(__file__).parent / "stored" / "browser-v2.json").read_text(encoding="utf-8"))
RELEASE_1_CODE = json.loads(RELEASE_1["localStorage"]["gatelab::progress"])["data"]
COURSE = sorted({part.split(".")[0] for part in RELEASE_1_CODE.split("/")[1:-1]})


def progress_code(body):
    """The text form of a record, with its checksum."""
    return f"{body}/{checksum(body)}"


def notebook(name="", number="", seed=1, marks=None, slips=None, saved=1.7e12, lessons=(), **entries):
    """`marks` is as in the record: {"lstm.cell": "0r2:70"}."""
    answers = {
        question: {"seed": seed, "slips": made, "last": "1", "missed": ""} for question, made in (slips or {}).items()
    }
    stored = {
        "student": {"name": name, "number": number},
        "progress": progress_code("/".join([f"GL1;{seed};", *(f"{q}={mark}" for q, mark in (marks or {}).items())])),
        "answers": {"seed": seed, "questions": answers},
        **entries,
    }
    return {
        "format": "gatelab-notebook",
        "version": 1,
        "saved": saved,
        "lessons": list(lessons),
        "stored": {key: {"version": 1, "data": data} for key, data in stored.items()},
        "shelved": {},
    }


def as_file(document):
    return json.dumps(document).encode()


def thirty():
    """Student n has 100 on every question of the course but lstm.cell, which the first twelve reached after a slip."""
    questions = [part.split("=")[0] for part in RELEASE_1_CODE.split("/")[1:-1]]
    names = ["=1+1", "<b>굵게</b>", *(f"학생{chr(0xAC00 + 588 * (n % 19) + 28 * (n // 19))}" for n in range(28))]
    return [
        notebook(
            name,
            str(20301 + n),
            seed=100 + n,
            marks={
                **dict.fromkeys(questions[: len(questions) - n], "0r1:100"),
                "lstm.cell": "0r2:70" if n < 12 else "0r1:100",
            },
            slips={"lstm.cell": ["erased"]} if n < 12 else {},
            **{
                "forecast-notes": {"question": f"=SUM({n})"},
                "code.rnn": {"code": f"h = {n}", "setAside": None, "solved": True},
            },
        )
        for n, name in enumerate(names)
    ]
