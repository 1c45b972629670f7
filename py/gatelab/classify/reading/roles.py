"""What each column is for. A role goes to the only column that suits it, and where several do, the student is asked."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from gatelab.classify.examples import EMAIL, FEWEST_SENTENCES, MAX_CHANNELS, Form, Kind, LabelChoices, Shape
from gatelab.classify.labels import cleaned
from gatelab.errors import Refusal
from gatelab.tables import Question, Table
from gatelab.tables.cells import Mask
from gatelab.tables.choices import find_name, listed
from gatelab.tables.clock import ELAPSED_NAME, TIME_NAME, find_clock
from gatelab.tables.columns import ROUND_NAME, holds_stamps, is_code
from gatelab.tables.labelled import LABEL_NAME, MAX_CLASSES, is_dated
from gatelab.tables.numbers import NO_VALUE, is_number, read_numbers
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
BACKGROUND_NAME = re.compile(
    r"성별|학년|나이|연령|지역|소속|^반$|학급|(?<![a-z])(gender|sex|grade|age|region|split|fold)(?![a-z])"
)
COUNTER_NAME = re.compile(r"index|sample|frame|ms|secs?|seconds?|시간|시각|초")
KOREAN_NAME = re.compile(
    "[김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주우구민류나][가-힣]{2}"
)
SERIAL = re.compile(r"(?=.*\d)[\w.*-]+( [가-힣]{2,4})?")  # u0172, or a student's number and name
STEP_NAME = re.compile(r"(\D{0,12}?)[ _.]?(\d+)|(?:t|step)?(\d+)[ _.](\D{1,12})")
CHANNEL_STEM = re.compile(r"ch|channel|sensor|emg|eeg|a|센서|채널")
WIDEST = 60  # columns that are searched for a text, a label or a group
SHORTEST_RUN = 4  # rows; labels that change faster are not those of a recording
FEWEST_STEPS = 8  # of an example that lies along a row


@dataclass(frozen=True)
class Wanted:
    """What is known beforehand, from a trained model or from the first of several files."""

    needs_label: bool
    kind: Kind | None
    classes: list[str]
    channels: list[str]
    form: Form | None


@dataclass(frozen=True, eq=False)
class Profile:
    """A column, as its sample shows it."""

    place: int
    name: str
    filled: int
    values: Counter[str]
    numeric: bool
    measured: bool  # it has fractions
    stamps: bool
    private: bool  # names, e-mail addresses or ids
    runs: int  # of one value, over the whole column and blanks aside
    in_runs: bool

    @property
    def length(self) -> float:
        return sum(min(len(text), 200) * count for text, count in self.values.items()) / max(1, self.filled)

    @property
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


@dataclass(eq=False)
class Roles:
    shape: Shape = "log"
    texts: list[str] = field(default_factory=list)  # one, or one for each class
    label: str | None = None
    flags: list[str] = field(default_factory=list)  # in place of a label: a column of 0 and 1 for each class
    group: str | None = None
    channels: dict[str, list[str]] = field(default_factory=dict)  # each one's column, or a column for each step
    clock: str | None = None
    dividers: list[str] = field(default_factory=list)  # a change in one of these begins a new recording

    @property
    def choices(self) -> LabelChoices:
        choices = LabelChoices(group=self.group or "")
        if self.shape != "log":
            choices["shape"] = self.shape
        elif self.texts:
            choices["text"] = self.texts[0]
        else:
            choices["channels"] = [columns[0] for columns in self.channels.values()]
        return choices | {"label": self.label} if self.label else choices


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
    in_runs = SHORTEST_RUN * runs <= len(whole)
    return Profile(place, name, len(sample), values, numeric, measured, stamps, private, runs, in_runs)


def _share_filled(table: Table, one: Profile) -> float:
    return np.count_nonzero(table.cells.codes[:, one.place]) / len(table.lines)


def text_candidates(table: Table, profiles: list[Profile]) -> list[Profile]:
    """Columns of words that vary from row to row, the longest first."""
    words = [one for one in profiles[:WIDEST] if not (one.numeric or one.stamps or one.private) and one.filled]
    words = [one for one in words if not GROUP_NAME.fullmatch(normal(one.name))]
    found = [
        one
        for one in words
        if (len(one.values) > min(2 * MAX_CLASSES, one.filled / 2) and not one.in_runs and not one.few)
        or (TEXT_NAME.search(one.name) and not LABEL_NAME.search(one.name) and (one.length > 8 or not one.few))
    ]
    if sum(one.measured for one in profiles) > 1:  # beside readings, a few notes or a label on some rows are no texts
        found = [one for one in found if _share_filled(table, one) > 0.25]
    elif not found and not any(one.numeric and not one.few and not one.private for one in profiles):
        found = [one for one in words if one.length > 8 and not one.in_runs]
    fullest = max((_share_filled(table, one) for one in found), default=0)
    return sorted((one for one in found if _share_filled(table, one) > fullest / 5), key=lambda one: -one.length)


def _name(one: Profile | None) -> str | None:
    return one.name if one else None


def _only(role: str, plausible: list[Profile]) -> Profile | None:
    if len(plausible) > 1:
        previews = [f"‘{one.name[:30]}’ ({listed([text[:20] for text in one.examples[:2]])})" for one in plausible[:6]]
        raise Question(f"classify.which_{role}", role, [one.name for one in plausible], columns="; ".join(previews))
    return next(iter(plausible), None)


def _same_classes(table: Table, a: Profile, b: Profile) -> bool:
    first, second = (table.cells.codes[table.sample, one.place].tolist() for one in (a, b))
    return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))


def roles_of(table: Table, profiles: list[Profile], choices: LabelChoices, wanted: Wanted) -> Roles:
    chosen = {
        role: profiles[table.place(name)]
        for role, name in choices.items()
        if role in ("text", "label", "group") and isinstance(name, str) and name
    }
    taken = [*chosen.values(), *(profiles[table.place(name)] for name in choices.get("channels", []))]
    for one in taken:
        if taken.count(one) > 1:
            raise Refusal("classify.same_column", name=one.name)
    for role in ("text", "label"):
        if role in chosen and chosen[role].private:
            raise Refusal("classify.private_column", name=chosen[role].name)
    free = [one for one in profiles if one not in taken and one.filled]
    texts = [one for one in text_candidates(table, profiles) if one in free]
    if wanted.kind == "sentences" and not texts:
        texts = sorted((one for one in free if not (one.numeric or one.private)), key=lambda one: -one.length)[:1]
    if "text" in chosen or (texts and "channels" not in choices and wanted.kind != "sensors"):
        return _of_texts(table, free, texts, chosen, choices, wanted)
    if wanted.kind == "sentences":
        raise Refusal("classify.needs_sentences")
    return _of_readings(table, profiles, free, chosen, choices, wanted)


def _label(table: Table, free: list[Profile], plausible: list[Profile], wanted: Wanted) -> Profile | None:
    """One that holds a model's classes; else one named like a label; else one of the `plausible`, bar age or sex."""
    free = [one for one in free if not (one.private or one.stamps or one.measured)]
    if wanted.classes:
        known = set(map(str.casefold, wanted.classes))
        free = [
            one
            for one in free
            if 2 * sum(n for text, n in one.values.items() if cleaned(text).casefold() in known) > one.filled
            or LABEL_NAME.fullmatch(one.name)
        ]
        plausible = [one for one in free if not one.numeric or one in plausible]
    named = [one for one in free if LABEL_NAME.search(one.name)]
    plausible = [one for one in plausible if one in free]
    exact = [one for one in named if one.few and re.fullmatch("labels?|라벨|레이블", one.name.casefold())]
    ranks = (exact, [one for one in named if one.few], [one for one in named if LABEL_NAME.fullmatch(one.name)])
    best = next(
        filter(None, (*ranks, [one for one in plausible if not BACKGROUND_NAME.search(normal(one.name))])),
        plausible or named[:1],
    )
    best.sort(key=lambda one: one.numeric)  # of a label and its number, the word
    return _only(
        "label", [one for n, one in enumerate(best) if not any(_same_classes(table, one, b) for b in best[:n])]
    )


def _group(free: list[Profile], chosen: dict[str, Profile], choices: LabelChoices) -> Profile | None:
    """People before recordings. A column in which nothing comes twice holds no groups."""
    if "group" in choices:
        return chosen.get("group")
    named = [one for one in free[:WIDEST] if one.private or GROUP_NAME.fullmatch(normal(one.name))]
    repeated = [one for one in named if len(one.values) < one.filled and not one.measured]
    return min(repeated, key=lambda one: (not PERSON_NAME.search(normal(one.name)), len(one.values)), default=None)


def ticks(table: Table, names: list[str]) -> Mask:
    """(columns, rows): where they hold a 1."""
    columns = [table.column(table.place(name)) for name in names]
    return np.array([np.array([cleaned(text) == "1" for text in column.texts])[column.index] for column in columns])


def _flags(table: Table, free: list[Profile]) -> list[str]:
    """Columns of 0 and 1, if nearly every row has a 1 in just one of them."""
    names = [one.name for one in free[:WIDEST] if set(map(cleaned, one.values)) in ({"1"}, {"0", "1"})]
    return names if len(names) > 1 and np.mean(ticks(table, names).sum(axis=0) == 1) > 0.8 else []


def _of_texts(
    table: Table,
    free: list[Profile],
    texts: list[Profile],
    chosen: dict[str, Profile],
    choices: LabelChoices,
    wanted: Wanted,
) -> Roles:
    others = [one for one in free if one not in texts and not GROUP_NAME.fullmatch(normal(one.name))]
    plausible = [one for one in others if one.few and _share_filled(table, one) > 0.2]
    flags = [] if "label" in chosen else _flags(table, others)
    label = chosen.get("label") or (None if flags else _label(table, others, plausible, wanted))
    unlabelled = label is None and not flags and "text" not in chosen
    if choices.get("shape") == "columns" or (
        unlabelled and wanted.needs_label and len(texts) > 1 and not _are_parts(texts)
    ):
        return Roles("columns", [one.name for one in sorted(texts, key=lambda one: one.place)])
    long = [one for one in texts if 4 * one.length > texts[0].length]
    text = chosen.get("text") or _only("text", [one for one in long if TEXT_NAME.search(one.name)] or long)
    assert text
    group = _group([one for one in free if one not in (text, label)], chosen, choices)
    if group and "group" not in choices and len(group.values) < 5:
        group = None  # too few to deal out
    if label is None and not flags and wanted.needs_label:
        rest = [one for one in free if one not in (text, group) and not (one.private or is_code(one.name))]
        if sum(one.numeric or one.stamps for one in rest) > 1:
            raise Refusal("classify.is_series")
        if len(table.lines) < FEWEST_SENTENCES and len(table.names) > 1:
            raise Refusal("classify.too_few", least=FEWEST_SENTENCES)
        if len(rest) != 1:
            blank = len(table.names) == 2 and not rest
            raise Refusal("classify.blank_labels" if blank else "classify.no_labels", names=listed(table.names))
        label = rest[0]  # so that the refusal can say what is wrong with it
    return Roles("log", [text.name], _name(label), flags, _name(group))


def _are_parts(texts: list[Profile]) -> bool:
    """Whether the columns are a question and its answer or the like, and not classes."""
    parts = r"q|a|b|question|answer|title|질문|답변?|제목"
    return any(TEXT_NAME.fullmatch(one.name) or re.fullmatch(parts, one.name.casefold()) for one in texts)


def _changes(table: Table, one: Profile) -> Mask:
    return np.diff(table.cells.codes[:, one.place]).astype(np.bool_)


def _keeps_time(table: Table, one: Profile) -> bool:
    """A clock or a row number would give away the label, since each class is recorded at its own time."""
    name = normal(one.name)
    if one.stamps or ELAPSED_NAME.search(name) or TIME_NAME.search(name) or ROUND_NAME.fullmatch(name):
        return True
    column = table.column(one.place, table.rows[:1000])
    steps = np.diff(read_numbers(column, "comma" if "," in column[-1] else "point").values)
    return bool(COUNTER_NAME.fullmatch(name) or (steps > 0).sum() > 15 * max(1, (steps < 0).sum()))


def _steps(numeric: list[Profile]) -> dict[str, list[str]]:
    """Columns such as x1, y1, x2, y2, … by channel."""
    found: dict[str, list[str]] = {}
    for one in numeric:
        if step := STEP_NAME.fullmatch(normal(one.name)):
            found.setdefault(step[1] or step[4] or "", []).append(one.name)
    found = {stem: names for stem, names in found.items() if len(names) >= FEWEST_STEPS}
    return found if len(set(map(len, found.values()))) == 1 else {}


def _shape(table: Table, numeric: list[Profile], label: Profile | None, wanted: Wanted) -> Shape:
    """Whether time runs along the rows. Numbered columns may be steps, or sensors."""
    steps = _steps(numeric)
    if wanted.form:
        return "rows" if wanted.form == "rows" and (steps or len(numeric) > len(wanted.channels) + 2) else "log"
    if not label or not (steps or (not table.header_row and len(numeric) >= FEWEST_STEPS)):
        return "log"
    if len(numeric) > MAX_CHANNELS + 2 or not label.in_runs or steps.keys() & {"t", "time", "step"}:
        return "rows"
    if any(map(CHANNEL_STEM.fullmatch, steps)) or any(_keeps_time(table, one) for one in numeric[:3]):
        return "log"
    raise Question("classify.which_shape", "shape", ["rows", "log"], count=len(numeric))


def _of_readings(
    table: Table,
    profiles: list[Profile],
    free: list[Profile],
    chosen: dict[str, Profile],
    choices: LabelChoices,
    wanted: Wanted,
) -> Roles:
    if choices.get("shape") == "columns":
        return Roles(
            "columns", channels={"value": [one.name for one in free if one.numeric and not _keeps_time(table, one)]}
        )
    ends = [one for one in free if one.place < WIDEST or one.place >= len(profiles) - 3]
    steady = [one for one in ends if not GROUP_NAME.fullmatch(normal(one.name))]
    words = [
        one
        for one in steady
        if not one.numeric
        and not one.private
        and (one.few or (one.filled > 1 and _share_filled(table, one) < 0.25 and len(one.values) > 1))
    ]
    wide = sum(one.numeric for one in free) > FEWEST_STEPS
    numbers = [one for one in steady if one.few and (one.in_runs or (wide and one in (free[0], free[-1])))]
    label = chosen.get("label") or _label(table, steady, words or numbers * wanted.needs_label, wanted)
    free = [one for one in free if one is not label]
    group = _group(free, chosen, choices)
    dividers = [one for one in free if one.in_runs and (one.private or GROUP_NAME.fullmatch(normal(one.name)))]
    numeric = [
        one for one in free if one.numeric and one not in (group, *dividers) and not (one.private or is_code(one.name))
    ]
    if not numeric and "channels" not in choices:
        lone = label and label.numeric and "label" not in chosen and not LABEL_NAME.search(label.name)
        raise Refusal("classify.is_series" if lone else "classify.no_texts")
    roles = Roles(label=_name(label), group=_name(group), dividers=[one.name for one in dividers])
    if "channels" not in choices and (choices.get("shape") or _shape(table, numeric, label, wanted)) == "rows":
        steps = _steps(numeric) or {"": [one.name for one in numeric]}
        roles.shape, roles.channels = (
            "rows",
            {"value" if len(steps) == 1 else stem: names for stem, names in steps.items()},
        )
        if label is None and wanted.needs_label:
            raise Refusal("classify.no_label_column")
        return roles
    clocks = [one for one in free[:WIDEST] if (one.stamps or one in numeric) and _keeps_time(table, one)]
    clock = max(
        clocks,
        key=lambda one: (
            one.stamps or bool(ELAPSED_NAME.search(normal(one.name)) or TIME_NAME.search(normal(one.name))),
            one.runs,
        ),
        default=None,
    )
    roles.clock = _name(clock)
    if wanted.needs_label and "label" not in chosen:
        _check_not_series(table, label, clock)
    readings = [one for one in numeric if one not in clocks]
    if label and label.in_runs:
        # A column that changes only where the label does is no reading: it is the label in other words, or a person.
        within = ~_changes(table, label)
        still = [
            one
            for one in free
            if one.in_runs and not one.stamps and (_changes(table, one) & within).sum() * 5 < one.runs
        ]
        readings = [one for one in readings if one not in still] or readings
        people = [one for one in still if one not in readings and one.runs > 2 and not _same_classes(table, one, label)]
        if people and not group and "group" not in choices:
            roles.group = people[0].name
    names = [one.name for one in readings]
    if "channels" in choices:
        names = [table.names[table.place(name)] for name in choices["channels"]]
    elif wanted.channels:
        places = [find_name(name, table.names) for name in wanted.channels]
        if table.header_row or len(names) != len(wanted.channels):
            if None in places:
                raise Refusal("classify.needs_sensors", channels=listed(wanted.channels))
            names = [table.names[place or 0] for place in places]
    for name in names:
        if not profiles[table.place(name)].numeric:
            raise Refusal("classify.not_readings", name=name)
    known = wanted.channels if len(wanted.channels) == len(names) else names
    roles.channels = {own: [name] for own, name in zip(known, names, strict=True)}
    return roles


def _check_not_series(table: Table, label: Profile | None, clock: Profile | None) -> None:
    """A guessed label may really be the station or the weather of a dated series."""
    if label and LABEL_NAME.search(label.name):
        return
    if label is None and clock and ELAPSED_NAME.search(normal(clock.name)):
        raise Refusal("classify.one_recording")
    if label is None or is_dated(find_clock(table, {})):
        raise Refusal("classify.is_series")
