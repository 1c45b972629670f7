"""What the commands that train share: the model's options, a progress bar, and the way that results are printed."""

import argparse
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Any, get_args

from tqdm import tqdm

from gatelab.cells import CELLS, CellSpec
from gatelab.cells.custom import cell_from_source
from gatelab.cli.reading import file_bytes
from gatelab.cli.terminal import printable
from gatelab.forecast import Finding, Settings, findings, finish
from gatelab.forecast.settings import Transform
from gatelab.forecast.story import worded
from gatelab.jobs import Item, Outcome, relayed
from gatelab.messages import Language, word
from gatelab.tables import Reader
from gatelab.tables.notes import notes_on

MODEL: dict[str, tuple[Callable[[str], Any], str, str]] = {
    "cell": (str.lower, "|".join(CELLS), "default: lstm"),
    "window": (int, "N", "the values that one forecast reads; default: from the data"),
    "horizon": (int, "N", "how many steps ahead the test forecasts; default: 1"),
    "units": (int, "N", "default: 16"),
    "layers": (int, "N", "default: 1"),
    "transform": (str, "|".join(get_args(Transform)), "default: trend_season; with the rest the network works alone"),
    "rate": (float, "RATE", "Adam's learning rate; default: 0.01"),
    "steps": (int, "N", "the most training steps"),
    "seed": (int, "N", "default: 0"),
}


def add_model_options(parser: argparse.ArgumentParser, listed: Iterable[str] = ()) -> None:
    """The `listed` options take several values, with commas between them."""

    def several(one: Callable[[str], Any]) -> Callable[[str], list[Any]]:
        def comma_separated(text: str) -> list[Any]:
            return [one(part.strip()) for part in text.split(",")]

        return comma_separated

    add = parser.add_argument_group("the model").add_argument
    for name, (kind, shown, about) in MODEL.items():
        if name in listed:
            add(f"--{name}", metavar=f"{shown},…", type=several(kind), help=about)
        else:
            add(f"--{name}", metavar=shown, type=kind, help=about)
    add("--cell-file", metavar="FILE.py", help="a Python file that holds one @custom_cell; it is run")
    add("--bidirectional", action="store_true", help="read each window from both ends")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def own_cell(options: argparse.Namespace) -> CellSpec | None:
    path = options.cell_file
    with redirect_stdout(sys.stderr):  # what the file prints must not get into the JSON
        return None if path is None else cell_from_source(file_bytes(path).decode("utf-8-sig", "replace"), path)


def settings_of(options: argparse.Namespace) -> Settings:
    """From the options that hold one value."""
    given = {name: getattr(options, name) for name in asdict(Settings())}
    given["cell"] = own_cell(options) or given["cell"]
    return Settings(**{name: value for name, value in given.items() if value is not None and type(value) is not list})


def with_progress(
    job: Generator[Item, None, Outcome], reached: Callable[[Item], tuple[str, int, int] | None]
) -> Outcome:
    """Run a job under a bar. `reached` reads a name, the parts done and their total from what the job yields."""
    with tqdm(leave=False, disable=None) as bar:  # None: only on a terminal

        def show(item: Item) -> None:
            if not bar.disable and (found := reached(item)):
                name, done, total = found
                if name != bar.desc:
                    bar.set_description_str(name, refresh=False)
                    bar.reset(total)
                bar.update(done - bar.n)

        return finish(relayed(job, show))


def label(name: str, language: Language) -> str:
    return word(f"forecast.label_{name}", {}, language)


def bullets(findings: Iterable[Finding], language: Language) -> str:
    return "\n".join(f"* {printable(worded(found, language))}" for found in findings)


def print_notes(reader: Reader, language: Language) -> None:
    if notes := notes_on(reader):
        print(bullets(notes, language), file=sys.stderr)


def number(value: float | None) -> str:
    return "-" if value is None else findings.number(value)
