"""What the forecast and classifying labs share on this side of the bridge."""

from collections.abc import Generator, Mapping
from typing import TypeVar

from gatelab.jobs import relayed
from gatelab.messages import Language
from gatelab.samples import Credit

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def paced(job: Generator[Item, None, Outcome]) -> Generator[Item | None, None, Outcome]:
    """The same job, telling of a phase only when it has moved on by a hundredth."""
    told: list[object] = [None]

    def if_new(item: Item) -> Item | None:
        if not isinstance(item, Mapping) or "phase" not in item:
            return item
        before, told[0] = told[0], (item["phase"], 100 * item["done"] // max(item["total"], 1))
        return None if told[0] == before else item

    return relayed(job, if_new)


def cited(credit: Credit | None, language: Language, otherwise: str) -> str:
    """A sample's credit travels with its data, as into a Keras notebook."""
    return f"{credit['source'][language]}. {credit['licence'][language]}" if credit else otherwise
