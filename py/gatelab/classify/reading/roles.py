"""What each column is for. A role goes to the only column that suits it, and where several do, the student is asked."""

import re
from dataclasses import dataclass, field

from gatelab.classify.examples import Form, Kind, LabelChoices, Shape
from gatelab.classify.labels import cleaned
from gatelab.classify.reading.profiles import PERSON_NAME, WIDEST, Profile
from gatelab.errors import Refusal
from gatelab.tables import Question, Table
from gatelab.tables.choices import listed
from gatelab.tables.labelled import LABEL_NAME
from gatelab.tables.stamps import normal

BACKGROUND_NAME = re.compile(
    r"성별|학년|나이|연령|지역|소속|^반$|학급|(?<![a-z])(gender|sex|grade|age|region|split|fold)(?![a-z])"
)


@dataclass(frozen=True)
class Wanted:
    """What is known beforehand, from a trained model or from the first of several files."""

    needs_label: bool
    kind: Kind | None
    classes: list[str]
    channels: list[str]
    form: Form | None


@dataclass(eq=False)
class Roles:
    shape: Shape = "log"
    texts: list[str] = field(default_factory=list)  # one, or one for each class
    label: str | None = None
    flags: list[str] = field(default_factory=list)  # in place of a label: a column of 0 and 1 for each class
    group: str | None = None
    channels: dict[str, list[str]] = field(default_factory=dict)  # each one's column, or a column for each step
    clock: str | None = None
    clock_is_time_of_day: bool = False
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


class Candidates:
    """A table's columns: those that the student has `chosen` for a role, and those that are still `free`."""

    def __init__(self, table: Table, profiles: list[Profile], choices: LabelChoices, wanted: Wanted) -> None:
        self.table, self.profiles, self.choices, self.wanted = table, profiles, choices, wanted
        names = {"text": choices.get("text"), "label": choices.get("label"), "group": choices.get("group")}
        self.chosen = {role: self.named(name) for role, name in names.items() if name}
        taken = [*self.chosen.values(), *map(self.named, choices.get("channels", []))]
        for one in taken:
            if taken.count(one) > 1:
                raise Refusal("classify.same_column", name=one.name)
        for role, one in self.chosen.items():
            if one.private and role != "group":
                raise Refusal("classify.private_column", name=one.name)
        self.free = [one for one in profiles if one not in taken and one.filled]

    def named(self, name: str) -> Profile:
        return self.profiles[self.table.place(name)]

    def label(self, free: list[Profile], plausible: list[Profile]) -> Profile | None:
        """One that holds a model's classes; else one named like a label; else a `plausible` one, bar age or sex."""
        if "label" in self.chosen:
            return self.chosen["label"]
        free = [one for one in free if not (one.private or one.stamps or one.measured)]
        if self.wanted.classes:
            free = [one for one in free if self._holds_classes(one) or LABEL_NAME.fullmatch(one.name)]
            plausible = [one for one in free if not one.numeric or one in plausible]
        named = [one for one in free if LABEL_NAME.search(one.name)]
        plausible = [one for one in plausible if one in free]
        best = (
            [one for one in named if one.few and re.fullmatch("labels?|라벨|레이블", one.name.casefold())]
            or [one for one in named if one.few]
            or [one for one in named if LABEL_NAME.fullmatch(one.name)]
            or [one for one in plausible if not BACKGROUND_NAME.search(normal(one.name))]
            or plausible
            or named[:1]
        )
        best = [one for one in best if 5 * one.share_filled > max(other.share_filled for other in best)]
        best.sort(key=lambda one: one.numeric)  # of a label and its number, the word
        return only("label", [one for n, one in enumerate(best) if not any(self.alike(one, b) for b in best[:n])])

    def _holds_classes(self, one: Profile) -> bool:
        known = set(map(str.casefold, self.wanted.classes))
        return 2 * sum(count for text, count in one.values.items() if cleaned(text).casefold() in known) > one.filled

    def alike(self, a: Profile, b: Profile) -> bool:
        """Whether they divide the rows into the same classes."""
        first, second = (one.codes[self.table.sample].tolist() for one in (a, b))
        return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))

    def group(self, free: list[Profile]) -> Profile | None:
        """People before recordings. A column in which nothing comes twice holds no groups."""
        if "group" in self.choices:
            return self.chosen.get("group")
        named = [one for one in free[:WIDEST] if one.private or one.named_as_group]
        repeated = [one for one in named if len(one.values) < one.filled and not one.measured]
        return min(repeated, key=lambda one: (not PERSON_NAME.search(normal(one.name)), len(one.values)), default=None)


def name_of(one: Profile | None) -> str | None:
    return one.name if one else None


def only(role: str, plausible: list[Profile]) -> Profile | None:
    if len(plausible) > 1:
        previews = [f"‘{one.name[:30]}’ ({listed([text[:20] for text in one.examples[:2]])})" for one in plausible[:6]]
        raise Question(f"classify.which_{role}", role, [one.name for one in plausible], columns="; ".join(previews))
    return next(iter(plausible), None)
