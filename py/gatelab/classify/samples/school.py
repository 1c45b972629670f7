"""The school-life sentences: for each topic some that were written whole, and more that are composed from parts.

A sentence with a turn takes the label of its last clause, and a negation takes the opposite of its word's.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from gatelab.messages import Language, catalogue, fill

GOOD, BAD = 0, 1
PARTICLES = {"은": "는", "이": "가"}  # after a consonant, and after a vowel
Row = tuple[str, int]


def school_table(language: Language) -> str:
    """Tabbed lines of a sentence, its label and its topic."""
    parts = catalogue(Path(__file__).with_name(f"school_{language}.toml"))
    rng, lines = np.random.default_rng(0), ["\t".join(parts["columns"])]
    for topic, (first, second, *written) in parts["topics"].items():
        rows = dict(_composed(parts, [first, second], rng)) | {line[1:]: "+-".index(line[0]) for line in written}
        lines += [f"{text}\t{parts['classes'][label]}\t{topic}" for text, label in rows.items()]
    return "\n".join(lines) + "\n"


def _composed(parts: dict[str, Any], things: list[str], rng: np.random.Generator) -> Iterator[Row]:
    def pick(options: list[str]) -> str:
        return options[rng.integers(len(options))]

    def clause(thing: str, label: int) -> tuple[str, str]:
        name, kind = thing.split(":")
        return name, pick(parts["said"][kind][label])

    for _ in range(3):  # each with its negation
        label, form = int(rng.integers(2)), rng.integers(len(parts["plain"]))
        one, ending = clause(pick(things), label), pick(parts["endings"])
        yield _sentence(parts["plain"][form] + ending, one), label
        yield _sentence(parts["negated"][form] + ending, one), 1 - label
    for kind in ("turn", "turn", "turn", "change"):  # each in both orders
        pair = [pick(things)] * 2 if kind == "change" else things[:: rng.choice([1, -1])]
        good, bad, pattern = clause(pair[0], GOOD), clause(pair[1], BAD), pick(parts[kind]) + pick(parts["endings"])
        yield _sentence(pattern, good, bad), BAD
        yield _sentence(pattern, bad, good), GOOD
    label = int(rng.integers(2))
    yield _sentence(pick(parts["both"]) + pick(parts["endings"]), *(clause(thing, label) for thing in things)), label


def _sentence(pattern: str, *clauses: tuple[str, str]) -> str:
    values = {particle: f"{{{particle}}}" for particle in PARTICLES}
    for letter, (thing, said) in zip("ab", clauses, strict=False):
        past, _, stem = said.partition("/")
        values |= {letter.upper(): thing, letter: past, f"{letter}_stem": stem}
    return re.sub(r"(.)\{(.)\}", lambda found: _with_particle(found[1], found[2]), fill(pattern, values))


def _with_particle(syllable: str, particle: str) -> str:
    ends_in_consonant = (ord(syllable) - ord("가")) % 28 > 0
    return syllable + (particle if ends_in_consonant else PARTICLES[particle])
