"""Classify labelled sentences or sensor rows with a recurrent network, and score it beside baselines."""

import argparse
import json
import sys
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import cast, get_args

from gatelab.cells import CELLS
from gatelab.cells.custom import cell_title, checked_cell
from gatelab.classify import (
    AccuracyPoint,
    CellComparison,
    Classifier,
    ClassifierSummary,
    Examples,
    LabelChoices,
    Phase,
    Settings,
    UseSummary,
    classify,
    compare,
    dumps,
    loads,
    notebook,
    predictions_csv,
    understand,
    use,
)
from gatelab.classify.examples import Purpose, Shape
from gatelab.classify.scoring import percent
from gatelab.cli.outputs import check_outputs, write_output
from gatelab.cli.reading import READING, file_bytes
from gatelab.cli.terminal import aligned, printable
from gatelab.cli.training import bullets, own_cell, with_progress
from gatelab.errors import Refusal
from gatelab.messages import Language, word
from gatelab.tables.cells import MAX_LOG_MEGABYTES


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="a labelled table, or a file for each class; - for standard input"
    )
    parser.add_argument("--test", metavar="FILE", help="score on this file, and not on a part of the first")
    add = parser.add_argument_group("reading the file (whatever is left out is guessed)").add_argument
    add("--text", metavar="COLUMN", help="the sentences: a name, or a number counted from 0")
    add("--label", metavar="COLUMN", help="the classes")
    add("--channel", dest="channels", metavar="COLUMN", action="append", help="a sensor's readings; repeatable")
    add("--group", metavar="COLUMN", help="rows that share its value stay on one side of the split; or none")
    add("--rename", metavar="OLD=NEW", action="append", help="merge labels, or drop one with OLD=; OLD may hold a *")
    add("--shape", choices=get_args(Shape), help="rows: a row is a whole recording; columns: a column is a class")
    for name in ("encoding", "sheet", "separator", "header-row"):
        add(f"--{name}", **READING[name])
    add = parser.add_argument_group("the model").add_argument
    add("--cell", dest="cells", metavar="|".join(CELLS), help="default: lstm; list several to compare")
    add("--cell-file", metavar="FILE.py", help="a cell of your own, alone or beside those of --cell")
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
    parser.add_argument("--load-model", metavar="FILE", help="answer the file with a saved model; it needs no labels")
    parser.add_argument("--predictions", metavar="FILE", type=Path, help="write the answer for each example as CSV")
    parser.add_argument("--notebook", metavar="FILE", type=Path, help="write a Keras notebook with the model and data")


def run(options: argparse.Namespace) -> None:
    cells = [checked_cell(cell.strip()) for cell in (options.cells or "").lower().split(",") if cell]
    if own := own_cell(options):
        cells.append(own)
    given = {name: value for name in asdict(Settings()) if (value := getattr(options, name, None)) is not None}
    settings, several = Settings(next(iter(cells), "lstm"), **given), len(cells) > 1 or options.seeds != 1
    outputs, language = (options.save_model, options.notebook, options.predictions), options.lang
    if (several and any(outputs)) or (options.load_model and (several or options.test)):
        raise Refusal("classify.one_model")
    if options.notebook and not isinstance(settings.cell, str):
        raise Refusal("classify.no_keras_cell")
    model = loads(file_bytes(options.load_model)) if options.load_model else None
    examples = _read(options.files, options, "answer" if model else "train", model)
    test = _read([options.test], options, "test") if options.test else None
    check_outputs(outputs, (*options.files, options.test, options.load_model, options.cell_file))
    read = {"columns": examples.choices, "counts": examples.counts, "notes": examples.notes}

    def show(figures: Mapping[str, object], report: str) -> None:
        text = f"{_understood(examples, language)}\n\n{report}"
        print(json.dumps({**read, **figures}, indent=2) if options.json else text, flush=True)

    if several:
        race = compare(examples, settings, cells or [settings.cell], options.seeds, test)
        comparison = with_progress(race, lambda told: ("runs", told["run"], told["runs"])).summary
        show(comparison, _comparison(comparison, language))
        return
    if model:
        used = with_progress(use(model, examples), _reached)
        scores = used.summary["scores"]
        findings = used.summary["findings"] + (scores["findings"] if scores else [])
        figures = {name: value for name, value in used.summary.items() if name != "scores"}
        show({**(scores or {}), **figures, "findings": findings}, _answers(used.summary, language))
    else:
        result = with_progress(classify(examples, settings, test), _reached)
        model = result.model
        show(result.summary, _report(result.summary, language))
        if options.predictions:
            used = with_progress(use(model, test or examples), _reached)
    if options.predictions:
        write_output(options.predictions, predictions_csv(used, language))
    if options.save_model:
        write_output(options.save_model, dumps(model))
    if options.notebook:
        write_output(options.notebook, notebook(model, examples, language, Path(options.files[0]).name, test))


def _read(paths: list[str], options: argparse.Namespace, purpose: Purpose, model: Classifier | None = None) -> Examples:
    given = {name: value for name in LabelChoices.__annotations__ if (value := getattr(options, name)) is not None}
    if options.group == "none":
        given["group"] = ""
    for text in given.pop("rename", []):
        old, equals, new = text.rpartition("=")
        if not equals:
            raise Refusal("classify.bad_rename", text=text)
        given.setdefault("rename", {})[old] = new
    # A folder tells files apart only where their names do not, as with phyphox's "Raw Data.csv".
    depth = 1 + (len({Path(path).name for path in paths}) < len(paths))
    files = [("/".join(Path(path).parts[-depth:]), file_bytes(path, MAX_LOG_MEGABYTES)) for path in paths]
    examples = understand(files, cast(LabelChoices, given), purpose, model).result()
    if examples.notes:
        print(bullets(examples.notes, options.lang), file=sys.stderr)
    return examples


def _understood(examples: Examples, language: Language) -> str:
    chosen, none = examples.choices, _label("none", language)
    inputs = {"text": chosen["text"]} if "text" in chosen else {"channels": ", ".join(chosen.get("channels", []))}
    roles = {name: value for name, value in inputs.items() if value}
    roles |= {"label": chosen.get("label") or none, "group": chosen.get("group") or none}
    counts = ", ".join(f"{name} {count:,}" for name, count in examples.counts.items())
    lines = ["; ".join(f"{_label(role, language)}: {name}" for role, name in roles.items()), counts]
    return "\n".join(map(printable, filter(None, lines)))


def _answers(summary: UseSummary, language: Language) -> str:
    answers = [[_label("answer", language), ""], *([name, f"{count:,}"] for name, count in summary["answers"].items())]
    scores = [_report(summary["scores"], language)] if summary["scores"] else []
    return "\n\n".join([bullets(summary["findings"], language), aligned(answers), *scores])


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
            cell_title(group["cell"]),
            _share(group["mean"]),
            "" if group["spread"] is None else f"± {percent(group['spread'])}",
        ]
        for group in comparison["groups"]
    ]
    table = aligned([["", _label("accuracy", language), ""], *cells, *_baselines(comparison, language)])
    return f"{table}\n\n{bullets(comparison['findings'], language)}"


def _report(summary: ClassifierSummary, language: Language) -> str:
    test, classes = summary["test"], summary["classes"]
    settings = {**summary["settings"], "cell": cell_title(summary["settings"]["cell"])}
    chosen = " ".join(f"{name}={value}" for name, value in settings.items() if value is not None)
    alone = [[_label("alone", language), _share(summary["alone"]["accuracy"]), ""]] if "alone" in summary else []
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
        aligned([["", _label("accuracy", language), ""], network, *alone, *_baselines(summary, language)]),
        bullets(summary["findings"], language),
        aligned([[_label("confusion", language), *classes, _label("recall", language)], *confusion]),
    ]
    return "\n\n".join(parts + ([f"{_label('mistakes', language)}\n{aligned(mistakes)}"] if mistakes else []))
