"""A trained classifier: its network, how it reads, and the simple methods that it was trained beside."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

import numpy as np

from gatelab.cells import Array
from gatelab.cells.checks import check_shape, finite_array
from gatelab.classify.baselines import Counts, Forest
from gatelab.classify.encoding import Runs, Sensors, Sequences, Vocabulary
from gatelab.classify.examples import Floats, Kind
from gatelab.classify.gestures import resampled
from gatelab.classify.network import PooledNetwork
from gatelab.classify.settings import Settings
from gatelab.errors import Refusal
from gatelab.jobs import finish
from gatelab.networks import softmax
from gatelab.tables.cells import Places, tidy

CHUNK_STEPS = 5000  # between two yields


class TrackingUnit(TypedDict):
    """The unit whose value follows the network's running answer most closely."""

    index: int
    state: Literal["h"]
    correlation: float
    toward: int  # the class that a high value stands for


@dataclass(frozen=True, eq=False)
class Classifier:
    network: PooledNetwork
    encoding: Vocabulary | Sensors
    classes: list[str]
    settings: Settings
    baselines: dict[str, Counts | Forest]  # `unordered`, and for texts `ngrams`. A version 1 file brings none
    mix: dict[str, float]  # the answer is the softmax of these methods' scores, each times its weight
    commonest: int
    unit: TrackingUnit
    trained_on: Array | None  # fingerprints. A version 1 file brings none

    @property
    def kind(self) -> Kind:
        return "sentences" if isinstance(self.encoding, Vocabulary) else "sensors"

    def mixed(self, scores: dict[str, Floats]) -> Floats:
        return softmax(sum((weight * scores[name] for name, weight in self.mix.items()), np.zeros(1)))

    def encode(self, examples: Sequence[object]) -> tuple[Sequences, list[str]]:
        """Texts, or recordings that each hold a row of readings for each time. Also gives the tidy texts."""
        if isinstance(self.encoding, Vocabulary):
            texts = [typed(text) for text in examples]
            return finish(self.encoding.encode(texts)), texts
        if any(isinstance(example, str) for example in examples):
            raise Refusal("classify.needs_sensors", channels=", ".join(self.encoding.channels))
        steps = []
        for example in examples:
            check_shape("readings", values := finite_array("readings", example), ("T", self.encoding.size))
            if self.encoding.form != "log":
                values = resampled(values, self.settings.window or 0, self.encoding.form)
            steps.append(self.encoding.scaled(values))
        return Sequences.joined(steps, [np.array([len(one) for one in steps], np.intp)]), []

    def scores(
        self, sequences: Sequences, texts: Sequence[str], rows: Places
    ) -> Generator[None, None, dict[str, Floats]]:
        """Each method's, as (rows, classes)."""
        found = {"network": (yield from scores_of(self.network, sequences, texts, rows))}
        for name, method in self.baselines.items():
            found[name] = yield from scores_of(method, sequences, texts, rows)
        return found

    def chances(self, examples: Sequence[object]) -> Floats:
        """The probabilities, as (N, classes), for a list of texts or of recordings."""
        listed = [examples] if isinstance(examples, str) else examples
        answers = []
        for part in [listed] if self.kind == "sentences" and len(listed) else ([one] for one in listed):
            answers.append(self.mixed(finish(self.scores(*self.encode(part), np.arange(len(part))))))
        return np.concatenate([np.zeros((0, len(self.classes))), *answers])


def typed(text: object) -> str:
    """A text from a user, as a file's would be read."""
    if not isinstance(text, str):
        raise Refusal("classify.needs_sentences")
    if not (tidied := tidy(text)):
        raise Refusal("classify.empty_text")
    return tidied


def scores_of(
    method: PooledNetwork | Counts | Forest, sequences: Sequences, texts: Sequence[str], rows: Places
) -> Generator[None, None, Floats]:
    """Examples of like length go together, so that few steps are taken for one example alone."""
    order, found = np.argsort(sequences.lengths[rows], kind="stable"), []
    ends = np.flatnonzero(np.diff(sequences.lengths[rows[order]].cumsum() // CHUNK_STEPS)) + 1
    for chunk in np.split(rows[order], ends):
        if isinstance(method, Counts) and isinstance(method.encoding, Runs):
            found.append(method.scores(*method.encoding.numbered([texts[row] for row in chunk.tolist()])))
        else:
            found.append(method.scores(*sequences.flat(chunk)))
        yield None
    restored = np.empty((len(rows), found[0].shape[1]))
    restored[order] = np.concatenate(found)
    return restored
