"""Classify labelled sentences or sensor rows with a recurrent network, and score it beside baselines."""

import argparse
import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import cast

from gatelab.cells import CELLS
from gatelab.classify import (
    AccuracyPoint,
    CellComparison,
    ClassifierSummary,
    Examples,
    LabelChoices,
    Phase,
    Settings,
    apply,
    classify,
    compare,
    dumps,
    loads,
    notebook,
    read_examples,
)
from gatelab.classify.scoring import percent
from gatelab.cli.outputs import check_outputs, write_output
from gatelab.cli.reading import READING, file_bytes
from gatelab.cli.terminal import aligned
from gatelab.cli.training import bullets, with_progress
from gatelab.errors import Refusal
from gatelab.messages import Language, word


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a table with a column of labels; - for standard input")
    parser.add_argument("--test", metavar="FILE", help="score on this file, and not on a part of the first")
    add = parser.add_argument_group("reading the file (whatever is left out is guessed)").add_argument
    add("--text", metavar="COLUMN", help="the sentences: a name, or a number counted from 0")
    add("--label", metavar="COLUMN", help="the classes")
    add("--channel", dest="channels", metavar="COLUMN", action="append", help="a sensor's readings; repeatable")
    add("--group", metavar="COLUMN", help="rows that share its value stay on one side of the split; or none")
    for name in ("encoding", "sheet", "separator", "header-row"):
        add(f"--{name}", **READING[name])
    add = parser.add_argument_group("the model").add_argument
    add("--cell", dest="cells", metavar="|".join(CELLS), default="lstm", help="default: lstm; list several to compare")
    add("--units", metavar="N", type=int, help=f"default: {Settings.units}")
    add("--steps", metavar="N", type=int, help="training steps; default: from the data")
    add("--rate", metavar="RATE", type=float, help=f"Adam's learning rate; default: {Settings.rate}")
    add("--seed", metavar="N", type=int, help="default: 0")
    add("--seeds", metavar="N", type=int, default=1, help="runs of each cell; default: 1")
    add("--examples", metavar="N", type=int, help="train on only so many")
    add("--window", metavar="N", type=int, help="the sensor rows in one example; default: from the data")
    add("--shuffle-labels", action="store_true", help="shuffle the labels first: the score must fall to chance")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--save-model", metavar="FILE", type=Path, help="write the trained model as JSON")
    parser.add_argument("--load-model", metavar="FILE", help="score a saved model on the whole file, without training")
    parser.add_argument("--notebook", metavar="FILE", type=Path, help="write a Keras notebook with the model and data")


def run(options: argparse.Namespace) -> None:
    cells = [cell.strip() for cell in options.cells.lower().split(",")]
    given = {name: value for name in asdict(Settings()) if (value := getattr(options, name, None)) is not None}
    settings, several = Settings(cells[0], **given), len(cells) > 1 or options.seeds != 1
    if (several and (options.save_model or options.notebook)) or (options.load_model and (several or options.test)):
        raise Refusal("classify.one_model")
    model = loads(file_bytes(options.load_model)) if options.load_model else None
    examples = _read(options.file, options, only_scored=bool(model))
    test = _read(options.test, options, only_scored=True) if options.test else None
    check_outputs((options.save_model, options.notebook), (options.file, options.test, options.load_model))
    if several:
        race = compare(examples, settings, cells, options.seeds, test)
        comparison = with_progress(race, lambda told: ("runs", told["run"], told["runs"])).summary
        print(json.dumps(comparison, indent=2) if options.json else _comparison(comparison, options.lang))
        return
    result = with_progress(apply(model, examples) if model else classify(examples, settings, test), _reached)
    figures = {"columns": examples.choices, **result.summary}
    print(json.dumps(figures, indent=2) if options.json else _report(result.summary, options.lang), flush=True)
    if options.save_model:
        write_output(options.save_model, dumps(result.model))
    if options.notebook:
        write_output(options.notebook, notebook(result.model, examples, options.lang, Path(options.file).name, test))


def _read(path: str, options: argparse.Namespace, only_scored: bool) -> Examples:
    given = {name: value for name in LabelChoices.__annotations__ if (value := getattr(options, name)) is not None}
    if options.group == "none":
        given["group"] = ""
    examples = read_examples(file_bytes(path), cast(LabelChoices, given), one_class=only_scored)
    if examples.notes:
        print(bullets(examples.notes, options.lang), file=sys.stderr)
    return examples


def _reached(told: AccuracyPoint | Phase) -> tuple[str, int, int] | None:
    return (told["phase"], told["done"], told["total"]) if "phase" in told else None


def _label(name: str, language: Language, **values: str) -> str:
    return word(f"classify.label_{name}", values, language)


def _share(share: float | None) -> str:
    return "-" if share is None else f"{percent(share)}%"


def _baselines(summary: ClassifierSummary | CellComparison, language: Language) -> list[list[str]]:
    return [[_label(name, language), _share(score["accuracy"]), ""] for name, score in summary["baselines"].items()]


def _comparison(comparison: CellComparison, language: Language) -> str:
    cells = [
        [
            group["cell"].upper(),
            _share(group["mean"]),
            "" if group["spread"] is None else f"± {percent(group['spread'])}",
        ]
        for group in comparison["groups"]
    ]
    table = aligned([["", _label("accuracy", language), ""], *cells, *_baselines(comparison, language)])
    return f"{table}\n\n{bullets(comparison['findings'], language)}"


def _report(summary: ClassifierSummary, language: Language) -> str:
    test, classes = summary["test"], summary["classes"]
    chosen = " ".join(f"{name}={value}" for name, value in summary["settings"].items() if value is not None)
    sizes = _label("sizes", language, **{name: f"{size:,}" for name, size in summary["sizes"].items()})
    network = [
        _label("network", language),
        _share(test["accuracy"]),
        f"95%: {_share(test['low'])} – {_share(test['high'])}",
    ]
    confusion = [
        [name, *map(str, row), _share(recall)]
        for name, row, recall in zip(classes, test["confusion"], test["recall"], strict=True)
    ]
    mistakes = [
        [f"{classes[one['actual']]} → {classes[one['answered']]}", _share(one["chance"]), one["text"][:60]]
        for one in summary["mistakes"]
    ]
    parts = [
        f"{chosen}\n{sizes}",
        aligned([["", _label("accuracy", language), ""], network, *_baselines(summary, language)]),
        bullets(summary["findings"], language),
        aligned([[_label("confusion", language), *classes, _label("recall", language)], *confusion]),
    ]
    return "\n\n".join(parts + ([f"{_label('mistakes', language)}\n{aligned(mistakes)}"] if mistakes else []))
