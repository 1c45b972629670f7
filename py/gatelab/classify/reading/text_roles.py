"""The roles in a table of sentences."""

import re

import numpy as np

from gatelab.classify.examples import FEWEST_SENTENCES
from gatelab.classify.labels import cleaned
from gatelab.classify.reading.profiles import TEXT_NAME, WIDEST, Profile, text_candidates
from gatelab.classify.reading.roles import Candidates, Roles, name_of, only
from gatelab.errors import Refusal
from gatelab.tables import Table
from gatelab.tables.cells import Mask
from gatelab.tables.choices import listed
from gatelab.tables.columns import is_code

PART_NAME = re.compile(r"q|a|b|question|answer|title|질문|답변?|제목")  # parts of one text, not classes


def text_roles(columns: Candidates) -> Roles | None:
    """None if the table holds no sentences."""
    free, chosen, choices, wanted = columns.free, columns.chosen, columns.choices, columns.wanted
    texts = [one for one in text_candidates(columns.profiles) if one in free]
    if wanted.kind == "sentences" and not texts:
        texts = sorted((one for one in free if not (one.numeric or one.private)), key=lambda one: -one.length)[:1]
    if "text" not in chosen and (not texts or "channels" in choices or wanted.kind == "sensors"):
        if wanted.kind == "sentences":
            raise Refusal("classify.needs_sentences")
        return None

    others = [one for one in free if one not in texts and not one.named_as_group]
    flags = [] if "label" in chosen else _flags(columns.table, others)
    label = None if flags else columns.label(others, [one for one in others if one.few and one.share_filled > 0.2])
    lacks_label = wanted.needs_label and not (label or flags)
    are_parts = any(TEXT_NAME.fullmatch(one.name) or PART_NAME.fullmatch(one.name.casefold()) for one in texts)
    if choices.get("shape") == "columns" or (lacks_label and "text" not in chosen and len(texts) > 1 and not are_parts):
        return Roles("columns", [one.name for one in free if one in texts])

    long = [one for one in texts if 4 * one.length > texts[0].length]
    text = chosen.get("text") or only("text", [one for one in long if TEXT_NAME.search(one.name)] or long)
    assert text
    group = columns.group([one for one in free if one not in (text, label)])
    if group and "group" not in choices and len(group.values) < 5:
        group = None  # too few to deal out
    if lacks_label:
        label = _last_resort(columns.table, [one for one in free if one not in (text, group)])
    return Roles("log", [text.name], name_of(label), flags, name_of(group))


def _last_resort(table: Table, free: list[Profile]) -> Profile:
    """The one column that is left is the label, so that a later refusal can say what is wrong with it."""
    rest = [one for one in free if not (one.private or is_code(one.name))]
    if sum(one.numeric or one.stamps for one in rest) > 1:
        raise Refusal("classify.is_series")
    if len(table.lines) < FEWEST_SENTENCES and len(table.names) > 1:
        raise Refusal("classify.too_few", least=FEWEST_SENTENCES)
    if len(rest) != 1:
        blank = len(table.names) == 2 and not rest
        raise Refusal("classify.blank_labels" if blank else "classify.no_labels", names=listed(table.names))
    return rest[0]


def ticks(table: Table, names: list[str]) -> Mask:
    """(columns, rows): where they hold a 1."""
    return np.array([table.named(name).where(lambda text: cleaned(text) == "1") for name in names])


def _flags(table: Table, free: list[Profile]) -> list[str]:
    """Columns of 0 and 1, if nearly every row has a 1 in just one of them."""
    names = [one.name for one in free[:WIDEST] if set(map(cleaned, one.values)) in ({"1"}, {"0", "1"})]
    return names if len(names) > 1 and np.mean(ticks(table, names).sum(axis=0) == 1) > 0.8 else []
