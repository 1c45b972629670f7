"""Train every combination of some settings with several seeds, and say whether the differences are real."""

import argparse
import json
from typing import cast

from gatelab.cells import CELLS
from gatelab.cli.reading import add_reading_options, open_reader
from gatelab.cli.terminal import aligned
from gatelab.cli.training import add_model_options, bullets, label, number, print_notes, settings_of, with_progress
from gatelab.forecast.comparison import Comparison, Group, Vary, compare, input_sets
from gatelab.messages import Language

LISTED = ("cell", "window", "units", "layers", "transform")


def add_options(parser: argparse.ArgumentParser) -> None:
    add_reading_options(parser)
    add_model_options(parser, LISTED)
    parser.add_argument("--seeds", metavar="N", type=int, default=5, help="runs of each combination; default: 5")
    parser.add_argument("--each-input", action="store_true", help="try no further input, each alone, and all")
    parser.epilog = "If no option lists several values, the further inputs are compared, or without any, the cells."


def run(options: argparse.Namespace) -> None:
    settings, reader = settings_of(options), open_reader(options)
    vary = {name: values for name in LISTED if (values := getattr(options, name))}
    if options.cell_file:  # beside the listed cells, or alone if something else is listed, or else beside all three
        others = [] if options.each_input or any(len(values) > 1 for values in vary.values()) else list(CELLS)
        vary["cell"] = [*vary.get("cell", others), settings.cell]
    inputs, listed = list(reader.series.columns)[1:], any(len(values) > 1 for values in vary.values())
    if inputs and (options.each_input or not listed):
        vary["inputs"] = input_sets(inputs)
    elif not listed:
        vary.setdefault("cell", list(CELLS))
    job = compare(reader.series, settings, cast(Vary, vary), options.seeds)
    comparison = with_progress(job, lambda so_far: ("runs", so_far["done"], so_far["total"]) if so_far else None)
    text = json.dumps(comparison, indent=2, allow_nan=False) if options.json else _report(comparison, options.lang)
    print(text, flush=True)
    print_notes(reader, options.lang)


def _report(comparison: Comparison, language: Language) -> str:
    varied = comparison["varied"] or ["cell"]

    def line(group: Group) -> list[str]:
        shown = {**group, "inputs": ", ".join(group["inputs"]) or "-"}
        scores = map(number, (group["validation"], group["mean"], group["spread"]))
        return [
            *(str(shown[name]) for name in varied),
            *scores,
            f"← {label('chosen', language)}" * (group is comparison["chosen"]),
        ]

    head = [*varied, *(label(name, language) for name in ("validation_mae", "test_mae", "spread")), ""]
    simple = [
        [label(name, language), *[""] * len(varied), number(mae), "", ""]
        for name, mae in comparison["baselines"].items()
    ]
    return (
        f"{aligned([head, *map(line, comparison['groups']), *simple])}\n\n{bullets(comparison['findings'], language)}"
    )
