"""A trained classifier: its network, how it reads, and the two baselines that it was trained beside."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

import numpy as np

from gatelab.cells import Array
from gatelab.classify.encoding import Alphabet, Sensors, Sequences, typed
from gatelab.classify.examples import Kind
from gatelab.classify.settings import Settings
from gatelab.classify.unordered import Unordered
from gatelab.jobs import finish
from gatelab.networks import ManyToOne, softmax
from gatelab.tables.cells import Places

CHUNK = 100  # examples between two yields


class TrackingUnit(TypedDict):
    """The unit whose value follows the network's running answer most closely."""

    index: int
    state: Literal["h"]
    correlation: float
    toward: int  # the class that a high value stands for


@dataclass(frozen=True, eq=False)
class Classifier:
    network: ManyToOne
    encoding: Alphabet | Sensors
    classes: list[str]
    settings: Settings
    unordered: Unordered
    commonest: int
    unit: TrackingUnit

    @property
    def kind(self) -> Kind:
        return "sentences" if isinstance(self.encoding, Alphabet) else "sensors"

    def encode(self, examples: Sequence[object]) -> Sequences:
        if isinstance(self.encoding, Sensors):
            return self.encoding.encode_windows(examples)
        return finish(self.encoding.encode([typed(text) for text in examples]))

    def chances(self, examples: Sequence[object]) -> Array:
        """(N, classes), for a list of texts, or of windows that each hold a row of readings for each time."""
        if not len(examples):
            return np.zeros((0, len(self.classes)))
        sequences = self.encode([examples] if isinstance(examples, str) else examples)
        return finish(network_chances(self.network, sequences, np.arange(len(sequences.starts))))


def network_chances(network: ManyToOne, sequences: Sequences, rows: Places) -> Generator[None, None, Array]:
    return in_chunks(lambda chunk: softmax(network.predict(*sequences.padded(chunk))), sequences, rows)


def in_chunks(chances: Callable[[Places], Array], sequences: Sequences, rows: Places) -> Generator[None, None, Array]:
    """Examples of like length go together, so that little is padding."""
    order, found = np.argsort(sequences.lengths[rows], kind="stable"), []
    for first in range(0, len(rows), CHUNK):
        found.append(chances(rows[order[first : first + CHUNK]]))
        yield None
    ordered = np.concatenate(found).astype(np.float64)
    restored = np.empty_like(ordered)
    restored[order] = ordered
    return restored
