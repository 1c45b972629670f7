"""Reads the progress record, `GL1;seed;last/id=round state attempts:points/…/checksum`, which the page writes."""

import re
from functools import reduce
from typing import Literal, NamedTuple

from gatelab.course.questions.scoring import QuestionMark
from gatelab.errors import Refusal

STATES: dict[str, Literal["open", "right", "shown"]] = {"o": "open", "r": "right", "s": "shown"}
HEAD = re.compile(r"GL1;(\d{1,9});[a-z-]{0,24}", re.ASCII)
MARK = re.compile(r"([a-z]{1,24}\.[a-z0-9-]{1,24})=(\d{1,3})([ors])(\d{1,3}):(100|\d{1,2})", re.ASCII)


class Record(NamedTuple):
    seed: int
    marks: dict[str, QuestionMark]


def checksum(body: str) -> int:
    return reduce(lambda total, letter: (total * 31 + ord(letter)) % 1_679_609, body, 7)


def read_record(text: str) -> Record:
    body, _, check = text.rpartition("/")
    first, *parts = body.split("/")
    head, marks = HEAD.fullmatch(first), [match for part in parts if (match := MARK.fullmatch(part))]
    whole = re.fullmatch("[0-9a-z]{1,4}", check) and int(check, 36) == checksum(body)
    if not (head and whole and len(marks) == len(parts)):
        raise Refusal("handin.damaged_code")
    return Record(
        int(head[1]),
        {m[1]: {"round": int(m[2]), "attempts": int(m[4]), "state": STATES[m[3]], "points": int(m[5])} for m in marks},
    )
