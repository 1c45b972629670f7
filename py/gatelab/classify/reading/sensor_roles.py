"""The roles in a table of sensor readings."""

import re

import numpy as np

from gatelab.classify.examples import MAX_CHANNELS, Shape
from gatelab.classify.reading.profiles import WIDEST, Profile, numbers_in
from gatelab.classify.reading.roles import Candidates, Roles, name_of
from gatelab.errors import Refusal
from gatelab.tables import Question, Table
from gatelab.tables.choices import find_name, listed
from gatelab.tables.clock import ELAPSED_NAME, TIME_NAME, find_clock
from gatelab.tables.columns import ROUND_NAME, is_code
from gatelab.tables.labelled import LABEL_NAME, is_dated
from gatelab.tables.stamps import normal

COUNTER_NAME = re.compile(r"index|sample|frame|ms|secs?|seconds?|시간|시각|초")
STEP_NAME = re.compile(r"(\D{0,12}?)[ _.]?(\d+)|(?:t|step)?(\d+)[ _.](\D{1,12})")
AXIS_NAME = re.compile(r"(?<![a-z])([agm]|acc|accel|gyro)?[xyz](?![a-z])")
CHANNEL_STEM = re.compile(r"ch|channel|sensor|emg|eeg|a|센서|채널")
TIME_OF_DAY = re.compile(r"(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?")
FEWEST_STEPS = 8  # of an example that lies along a row


def sensor_roles(columns: Candidates) -> Roles:
    table, choices, wanted = columns.table, columns.choices, columns.wanted
    if choices.get("shape") == "columns":
        names = [one.name for one in columns.free if one.numeric and not _keeps_time(table, one)]
        return Roles("columns", channels={"value": names})
    label = _label(columns)
    free = [one for one in columns.free if one is not label]
    group = columns.group(free)
    dividers = [one for one in free if one.in_runs and (one.private or one.named_as_group)]
    numeric = [
        one for one in free if one.numeric and not (one in (group, *dividers) or one.private or is_code(one.name))
    ]
    if not numeric and "channels" not in choices:
        if wanted.channels:
            raise Refusal("classify.needs_sensors", channels=listed(wanted.channels))
        lone = label and label.numeric and "label" not in columns.chosen and not LABEL_NAME.search(label.name)
        raise Refusal("classify.is_series" if lone else "classify.no_texts")
    roles = Roles(label=name_of(label), group=name_of(group), dividers=[one.name for one in dividers])

    if "channels" not in choices and (choices.get("shape") or _shape(columns, numeric, label)) == "rows":
        if label is None and wanted.needs_label:
            raise Refusal("classify.no_label_column")
        steps = _steps(numeric) or {"": [one.name for one in numeric]}
        roles.shape = "rows"
        roles.channels = {"value" if len(steps) == 1 else stem: names for stem, names in steps.items()}
        return roles

    clocks = [one for one in free[:WIDEST] if (one.stamps or one in numeric) and _keeps_time(table, one)]
    if clock := max(clocks, key=lambda one: (_is_time(one), one.runs), default=None):
        middle = table.cells.texts[clock.codes[len(clock.codes) // 2]]
        roles.clock, roles.clock_is_time_of_day = clock.name, bool(TIME_OF_DAY.search(middle))
    if wanted.needs_label and "label" not in columns.chosen:
        _check_not_series(table, label, clock)
    readings = [one for one in numeric if one not in clocks]
    if label and label.in_runs:
        # A column that changes only where the label does is no reading: it is the label in other words, or a person.
        within = np.diff(label.codes) == 0
        steady = [one for one in free if one.in_runs and not one.stamps]
        still = [one for one in steady if 5 * np.count_nonzero(np.diff(one.codes)[within]) < one.runs]
        readings = [one for one in readings if one not in still] or readings
        people = [one for one in still if one not in readings and one.runs > 2 and not columns.alike(one, label)]
        if people and not group and "group" not in choices:
            roles.group = people[0].name
    roles.channels = _channels(columns, readings)
    return roles


def _label(columns: Candidates) -> Profile | None:
    """Words, perhaps on each recording's first row only. Else a few numbers, in runs or at one end of a wide table."""
    free = columns.free
    ends = [one for one in free if one.place < WIDEST or one.place >= len(columns.profiles) - 3]
    ends = [one for one in ends if not one.named_as_group]
    words = [one for one in ends if not (one.numeric or one.private)]
    words = [one for one in words if one.few or (one.share_filled < 0.25 and len(one.values) > 1)]
    wide = sum(one.numeric for one in free) > FEWEST_STEPS
    numbers = [one for one in ends if one.few and (one.in_runs or (wide and one in (free[0], free[-1])))]
    return columns.label(ends, words or (numbers if columns.wanted.needs_label else []))


def _channels(columns: Candidates, readings: list[Profile]) -> dict[str, list[str]]:
    """The student's; else a model's, by name or, without a header, by their order; else the `readings`."""
    table, wanted = columns.table, columns.wanted.channels
    if "channels" in columns.choices:
        readings = [columns.named(name) for name in columns.choices["channels"]]
    elif wanted and (table.header_row or len(readings) != len(wanted)):
        if any(find_name(name, table.names) is None for name in wanted):
            raise Refusal("classify.needs_sensors", channels=listed(wanted))
        readings = [columns.named(name) for name in wanted]
    for one in readings:
        if not one.numeric:
            raise Refusal("classify.not_readings", name=one.name)
    names = [one.name for one in readings]
    return {own: [name] for own, name in zip(wanted if len(wanted) == len(names) else names, names, strict=True)}


def _is_time(one: Profile) -> bool:
    return one.stamps or any(form.search(normal(one.name)) for form in (ELAPSED_NAME, TIME_NAME))


def _keeps_time(table: Table, one: Profile) -> bool:
    """A clock or a row number would give away the label, since each class is recorded at its own time."""
    if _is_time(one) or any(form.fullmatch(normal(one.name)) for form in (ROUND_NAME, COUNTER_NAME)):
        return True
    steps = np.diff(numbers_in(table.column(one.place, table.rows[:1000])))
    return bool((steps > 0).sum() > 15 * max(1, (steps < 0).sum()) or (len(steps) > 5 and (steps == 1).all()))


def _steps(numeric: list[Profile]) -> dict[str, list[str]]:
    """Columns such as x1, y1, x2, y2, … by channel, in the order of their numbers. Those of t-3 or lag3 count back."""
    found: dict[str, list[tuple[int, str]]] = {}
    for one in numeric:
        if step := STEP_NAME.fullmatch(normal(one.name)):
            stem, number = step[1] or step[4] or "", int(step[2] or step[3])
            found.setdefault(stem, []).append((-number if stem in ("t-", "lag") else number, one.name))
    steps = {stem: [name for _, name in sorted(own)] for stem, own in found.items() if len(own) >= FEWEST_STEPS}
    return steps if len(set(map(len, steps.values()))) == 1 else {}


def _shape(columns: Candidates, numeric: list[Profile], label: Profile | None) -> Shape:
    """Whether time runs along the rows. Numbered columns may be steps, or sensors."""
    table, wanted, steps = columns.table, columns.wanted, _steps(numeric)
    if wanted.form:
        return "rows" if wanted.form == "rows" and (steps or len(numeric) > len(wanted.channels) + 2) else "log"
    if not label or not (steps or (not table.header_row and len(numeric) >= FEWEST_STEPS)):
        return "log"
    if len(numeric) > MAX_CHANNELS + 2 or not label.in_runs or steps.keys() & {"t", "time", "step"}:
        return "rows"
    if any(map(CHANNEL_STEM.fullmatch, steps)) or any(_keeps_time(table, one) for one in numeric[:3]):
        return "log"
    raise Question("classify.which_shape", "shape", ["rows", "log"], count=len(numeric))


def _check_not_series(table: Table, label: Profile | None, clock: Profile | None) -> None:
    """A guessed label may really be the station or the weather of a dated series."""
    if label and LABEL_NAME.search(label.name):
        return
    axes = sum(bool(AXIS_NAME.search(normal(name))) for name in table.names[:WIDEST])
    if label is None and (axes >= 3 or (clock and ELAPSED_NAME.search(normal(clock.name)))):
        raise Refusal("classify.one_recording")
    if label is None or is_dated(find_clock(table, {})):
        raise Refusal("classify.is_series")
