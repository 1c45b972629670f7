"""Train a recurrent network on a data file, and score it beside baselines."""

import argparse
import json
import sys
from collections.abc import Generator
from dataclasses import asdict, fields
from pathlib import Path
from typing import get_args

from tqdm import tqdm

from gatelab.cells import CELLS
from gatelab.cli.reading import add_reading_options, open_reader
from gatelab.cli.terminal import aligned, printable
from gatelab.errors import Refusal
from gatelab.forecast import Check, Result, Scores, Settings, forecast, model_file
from gatelab.forecast.notebook import notebook
from gatelab.forecast.predictions import predictions_csv
from gatelab.forecast.settings import Transform
from gatelab.forecast.summary import summarize
from gatelab.messages import Language, word
from gatelab.tables.summary import notes_on


def add_options(parser: argparse.ArgumentParser) -> None:
    add_reading_options(parser)
    add = parser.add_argument_group("the model").add_argument
    add("--cell", type=str.lower, choices=list(CELLS), help="default: %(default)s")
    add("--window", metavar="N", type=int, help="the values that one forecast reads; default: from the data")
    add("--horizon", metavar="N", type=int, help="how many steps ahead to forecast; default: %(default)s")
    add("--units", metavar="N", type=int, help="default: %(default)s")
    add("--layers", metavar="N", type=int, help="default: %(default)s")
    add("--bidirectional", action="store_true", help="read each window from both ends")
    add("--transform", choices=get_args(Transform), help="what the network reads; default: from the data")
    add("--rate", type=float, help="Adam's learning rate; default: %(default)s")
    add("--steps", metavar="N", type=int, help="the most training steps; default: from the window")
    add("--seed", metavar="N", type=int, help="default: %(default)s")
    parser.set_defaults(**asdict(Settings()))
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--predictions", metavar="FILE", type=Path, help="write the forecasts as CSV")
    parser.add_argument("--save-model", metavar="FILE", type=Path, help="write the fitted model as JSON")
    parser.add_argument("--notebook", metavar="FILE", type=Path, help="write a Keras notebook with the model and data")


def run(options: argparse.Namespace) -> None:
    settings = Settings(**{field.name: getattr(options, field.name) for field in fields(Settings)})
    reader = open_reader(options)
    for path in (options.predictions, options.save_model, options.notebook):
        if path and path.exists() and options.file != "-" and path.samefile(options.file):
            raise Refusal("forecast.would_overwrite", path=str(path))
    result = _with_progress(forecast(reader.series, settings))
    if options.json:
        about = {"columns": result.model.columns, "settings": asdict(result.model.settings)}
        print(json.dumps({**about, **summarize(result)}, indent=2, allow_nan=False), flush=True)
    else:
        print(_report(result, options.lang), flush=True)
    for note in notes_on(reader):
        print(f"* {printable(word(note['code'], note['values'], options.lang))}", file=sys.stderr)
    if options.predictions:
        _write(options.predictions, predictions_csv(result, options.lang))
    if options.save_model:
        _write(options.save_model, model_file.dumps(result.model))
    if options.notebook:
        _write(options.notebook, notebook(result, options.lang, Path(options.file).name))


def _with_progress(training: Generator[Check | None, None, Result]) -> Result:
    with tqdm(unit="step", leave=False, disable=None) as bar:  # None: only on a terminal
        while True:
            try:
                check = next(training)
            except StopIteration as end:
                result: Result = end.value
                return result
            if check:
                bar.total = check["steps"]
                bar.set_postfix(validation=check["validation"], refresh=check["step"] == 0)
                bar.update(check["step"] - bar.n)


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise Refusal("forecast.cannot_write", path=str(path), reason=error.strerror or "") from None


def _report(result: Result, language: Language) -> str:
    def label(name: str, **values: str | float) -> str:
        return word(f"forecast.label_{name}", values, language)

    def share(value: float | None, scale: float = 100) -> str:
        return "-" if value is None else f"{scale * value:.1f}%"

    def line(name: str, scores: Scores) -> list[str]:
        direction = None if name == "last_value" else scores["direction_accuracy"]
        return [
            label(name),
            _number(scores["mae"]),
            _number(scores["rmse"]),
            share(scores["mape"], 1),
            share(direction),
        ]

    summary, settings = summarize(result), result.model.settings
    always = summary["direction_baseline"]
    scores = [
        ["", "MAE", "RMSE", "MAPE", label("direction")],
        *(line(name, scores) for name, scores in {"network": summary["test"], **summary["baselines"]}.items()),
        [label("always_up" if always["up"] else "always_down"), "", "", "", share(always["direction_accuracy"])],
    ]
    periods = [[label(name), f"{part['first']} – {part['last']}"] for name, part in summary["periods"].items()]
    future = [[label(name) for name in ("time", "network", "low", "high")]] + [
        [point["time"], *map(_number, (point["value"], point["low"], point["high"]))] for point in summary["future"]
    ]
    chosen = " ".join(f"{name}={value}" for name, value in asdict(settings).items())
    parts = [
        f"{printable(', '.join(result.model.columns))}\n{chosen}",
        aligned(periods),
        f"{label('test_scores')}\n{aligned(scores)}",
        "\n".join(f"* {word(found['code'], found['values'], language)}" for found in summary["findings"]),
        *([f"{label('future')}\n{aligned(future)}"] if summary["future"] else []),
    ]
    return "\n\n".join(parts)


def _number(value: float) -> str:
    return f"{value:,.0f}" if 1e4 <= abs(value) < 1e16 else f"{value:,.5g}"
