"""What a sample of each column shows: texts, a few labels, readings, times or people."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gatelab.classify.examples import EMAIL, Floats
from gatelab.classify.labels import cleaned
from gatelab.tables import Table
from gatelab.tables.cells import Codes, Column
from gatelab.tables.columns import holds_stamps
from gatelab.tables.labelled import LABEL_NAME, MAX_CLASSES
from gatelab.tables.numbers import NO_VALUE, decimal_votes, is_number, read_numbers
from gatelab.tables.stamps import normal

TEXT_NAME = re.compile(
    r"text|sentence|document|review|comment|message|content|tweet|sms|opinion|문장|리뷰|댓글|내용|본문|후기|의견|소감|메시지|글",
    re.IGNORECASE,
)
PERSON_NAME = re.compile(
    r"이름|성명|학번|메일|아이디|닉네임|전화|연락처|작성자|참가자|피험자|사용자|^사람|^학생"
    r"|(?<![a-z])(e?-?mail|(user|nick|first|last|sur)?name|user(id)?|author|phone|person|participant|student)(?![a-z])"
)
ID_NAME = re.compile(r"(?<![a-z])(id|uid|uuid)(?![a-z])")
GROUP_NAME = re.compile(
    r"(group|subject|file|recording|session|trial|take|series|그룹|파일|묶음|녹음|기록|회차)"
    r"[ _]?(id|no|number|name|번호|이름|명)?"
)
KOREAN_NAME = re.compile(
    "[김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주우구민류나][가-힣]{2}"
)
SERIAL = re.compile(r"(?=.*\d)[\w.*-]+( [가-힣]{2,4})?")  # u0172, or a student's number and name
WIDEST = 60  # columns that are searched for a text, a label or a group
SHORTEST_RUN = 4  # rows; labels that change faster are not those of a recording


@dataclass(frozen=True, eq=False)
class Profile:
    place: int
    name: str
    codes: Codes  # of the whole column
    values: Counter[str]  # of the sample, which has no blanks
    numeric: bool
    measured: bool  # it has fractions
    stamps: bool
    private: bool  # names, e-mail addresses or ids
    runs: int  # of one value, over the whole column and blanks aside

    @property
    def filled(self) -> int:
        return self.values.total()

    @property
    def share_filled(self) -> float:
        return np.count_nonzero(self.codes) / len(self.codes)

    @property
    def in_runs(self) -> bool:
        return SHORTEST_RUN * self.runs <= int(np.count_nonzero(self.codes))

    @property
    def named_as_group(self) -> bool:
        return bool(GROUP_NAME.fullmatch(normal(self.name)))

    @property
    def length(self) -> float:
        return sum(min(len(text), 200) * count for text, count in self.values.items()) / max(1, self.filled)

    @cached_property
    def few(self) -> bool:
        """A few values that each come again, give or take some stray ones."""
        labels = Counter[str]()
        for text, count in self.values.items() if len(self.values) <= 5 * MAX_CLASSES else ():
            labels[cleaned(text).casefold()] += count
        del labels[""]
        usual = sum(count for _, count in labels.most_common(MAX_CLASSES))
        return 2 <= len(labels) <= max(2, self.filled / 2) and usual >= 0.95 * labels.total()

    @property
    def examples(self) -> list[str]:
        return [] if self.private else [text for text, _ in self.values.most_common(3)]


def profiles_of(table: Table) -> list[Profile]:
    return [_profile(table, place) for place in range(len(table.names))]


def _profile(table: Table, place: int) -> Profile:
    name, codes = table.names[place], table.cells.codes[:, place]
    whole = codes[codes != 0]
    sample = whole[:: len(whole) // (400 if place < WIDEST else 30) + 1]
    if len(sample) < len(whole):  # at random, since labels may take turns
        sample = whole[np.sort(np.random.default_rng(0).choice(len(whole), len(sample), replace=False))]
    values = Counter(table.cells.texts[code] for code in sample.tolist())
    known = {text: count for text, count in values.items() if text.casefold() not in NO_VALUE}

    def share(test: Callable[[str], object]) -> float:
        return sum(count for text, count in known.items() if test(text)) / max(1, sum(known.values()))

    numeric, key = share(is_number) > 0.5, normal(name)
    stamps = not numeric and holds_stamps(table.cells.line(sample[:: len(sample) // 20 + 1]))
    stamps |= share(lambda text: len(text) < 35 and re.search(r"\d:\d\d:\d\d", text)) > 0.9
    measured = numeric and share(lambda text: re.search(r"[.,]\d*[1-9]", cleaned(text))) > 0.1
    private = False
    if not (measured or stamps) and share(lambda text: len(text) < 45 and text.count(" ") < 3) > 0.8:
        private = bool(PERSON_NAME.search(key) or ID_NAME.search(key)) and not LABEL_NAME.search(key)
        if not numeric and not TEXT_NAME.search(key) and len(values) > MAX_CLASSES:
            private |= share(KOREAN_NAME.fullmatch) > 0.8 or share(SERIAL.fullmatch) > 0.9
        private |= share(EMAIL.fullmatch) > 0.5
    runs = int(np.count_nonzero(np.diff(whole))) + 1
    return Profile(place, name, codes, values, numeric, measured, stamps, private, runs)


def text_candidates(profiles: list[Profile]) -> list[Profile]:
    """Columns of words that vary from row to row, the longest first."""
    words = [one for one in profiles[:WIDEST] if not (one.numeric or one.stamps or one.private) and one.filled]
    words = [one for one in words if not one.named_as_group]
    found = [
        one
        for one in words
        if (len(one.values) > min(2 * MAX_CLASSES, one.filled / 2) and not one.in_runs and not one.few)
        or (TEXT_NAME.search(one.name) and not LABEL_NAME.search(one.name) and (one.length > 8 or not one.few))
    ]
    if sum(one.measured for one in profiles) > 1:  # beside readings, a few notes or a label on some rows are no texts
        found = [one for one in found if one.share_filled > 0.25]
    elif not found and not any(one.numeric and not one.few and not one.private for one in profiles):
        found = [one for one in words if one.length > 8 and not one.in_runs]
    fullest = max((one.share_filled for one in found), default=0)
    return sorted((one for one in found if one.share_filled > fullest / 5), key=lambda one: -one.length)


def numbers_in(column: Column) -> Floats:
    try:
        return np.array([text or "nan" for text in column.texts], np.float64)[column.index]
    except ValueError:
        votes = decimal_votes(column.texts[:1000])[0]
        commas = votes["comma"] > votes["point"] or (not votes and any("," in text for text in column.texts[:50]))
        return read_numbers(column, "comma" if commas else "point", "unit").values
