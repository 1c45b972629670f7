"""The notebook's data, models and cells, as the scratch pad offers them by name."""

from collections.abc import Callable
from typing import Any, Literal, TypedDict

from gatelab.errors import Refusal

Kind = Literal["data", "model", "cell"]


class OfferedItem(TypedDict):
    kind: Kind
    name: str
    lab: str
    content: bytes  # a data file, a model file, or a cell's graph as JSON
    source: Any  # how the lab reads a data file


def _opened(item: OfferedItem) -> object:
    # Imported here, since few programs ask for any of it.
    from gatelab import classify
    from gatelab.cells.custom import cell_kind, checked_cell
    from gatelab.course.data.lab import series_of
    from gatelab.forecast import model_file
    from gatelab.json_text import parse_json

    content, classifying = item["content"], item["lab"] == "classify"
    if item["kind"] == "cell":
        return cell_kind(checked_cell(parse_json(content)))
    if item["kind"] == "model":
        return (classify.loads if classifying else model_file.loads)(content)
    return (
        classify.read_examples(content, item["source"]["choices"])
        if classifying
        else series_of(item["source"], content)
    )


def offer(items: list[OfferedItem]) -> dict[str, Callable[[str], object]]:
    """`my_data`, `my_model` and `my_cell`."""

    def finder(kind: Kind) -> Callable[[str], object]:
        named = {item["name"]: item for item in items if item["kind"] == kind}

        def find(name: str) -> object:
            if name not in named:
                raise Refusal("code.not_offered", name=str(name)[:80])
            return _opened(named[name])

        return find

    return {f"my_{kind}": finder(kind) for kind in ("data", "model", "cell")}
