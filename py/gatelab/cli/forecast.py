"""Forecast a data file with a recurrent network, and score it beside baselines."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from gatelab.cli.outputs import check_outputs, write_output
from gatelab.cli.reading import add_reading_options, open_reader
from gatelab.cli.terminal import aligned, printable
from gatelab.cli.training import add_model_options, bullets, label, number, print_notes, settings_of, with_progress
from gatelab.forecast import Figure, Result, Scores, figure, forecast_in_phases, model_file, steps_until
from gatelab.forecast.asking import Take
from gatelab.forecast.notebook import notebook
from gatelab.forecast.predictions import predictions_csv
from gatelab.forecast.settings import check_limit
from gatelab.forecast.summary import summarize
from gatelab.messages import Language

FUTURE_LINES = 40  # a longer future is shown by its two ends


def add_options(parser: argparse.ArgumentParser) -> None:
    add_reading_options(parser)
    add_model_options(parser)
    future = parser.add_argument_group("the future (about a season, unless you say)")
    add = future.add_mutually_exclusive_group().add_argument
    add("--ahead", metavar="N", type=int, help="the steps to forecast past the last value")
    add("--until", metavar="DATE", help="forecast to the end of a year, month or day: 2050, 2050-08")
    add = future.add_mutually_exclusive_group().add_argument
    for take in get_args(Take):
        add(f"--{take}", nargs=2, metavar=("FIRST", "LAST"), help=f"also give the {take} over these dates")
    parser.add_argument("--predictions", metavar="FILE", type=Path, help="write the forecasts as CSV")
    parser.add_argument("--save-model", metavar="FILE", type=Path, help="write the fitted model as JSON")
    parser.add_argument("--notebook", metavar="FILE", type=Path, help="write a Keras notebook with the model and data")


def run(options: argparse.Namespace) -> None:
    settings, reader = settings_of(options), open_reader(options)
    check_outputs((options.predictions, options.save_model, options.notebook), (options.file, options.join))
    span, ahead, until = options.mean or options.sum, options.ahead, options.until
    if ahead is not None:
        check_limit("ahead", ahead)
    elif until is not None or span:
        ahead = steps_until(reader.series, span[1] if until is None else until)
    job = forecast_in_phases(reader.series, settings, ahead)
    result = with_progress(job, lambda told: (told["phase"], told["done"], told["total"]) if "phase" in told else None)
    asked = figure(result, span[0], span[1], "mean" if options.mean else "sum") if span else None
    if options.json:
        about = {"columns": result.model.columns, "settings": asdict(result.model.settings)}
        print(json.dumps({**about, **summarize(result), "figure": asked}, indent=2, allow_nan=False), flush=True)
    else:
        print(_report(result, asked, options.lang), flush=True)
    print_notes(reader, options.lang)
    if options.predictions:
        write_output(options.predictions, predictions_csv(result, options.lang))
    if options.save_model:
        write_output(options.save_model, model_file.dumps(result.model))
    if options.notebook:
        write_output(options.notebook, notebook(result, options.lang, Path(options.file).name))


def _report(result: Result, asked: Figure | None, language: Language) -> str:
    def labels(*names: str) -> list[str]:
        return [label(name, language) for name in names]

    def share(value: float | None, scale: float = 100) -> str:
        return "-" if value is None else f"{scale * value:.1f}%"

    def line(name: str, scores: Scores) -> list[str]:
        direction = None if name == "last_value" else scores["direction_accuracy"]
        return [
            *labels(name),
            number(scores["mae"]),
            number(scores["rmse"]),
            share(scores["mape"], 1),
            share(direction),
        ]

    summary = summarize(result)
    always = summary["direction_baseline"]
    scores = [
        ["", "MAE", "RMSE", "MAPE", *labels("direction")],
        *(line(name, scores) for name, scores in {"network": summary["test"], **summary["baselines"]}.items()),
        [*labels("always_up" if always["up"] else "always_down"), "", "", "", share(always["direction_accuracy"])],
    ]
    periods = [[*labels(name), f"{part['first']} – {part['last']}"] for name, part in summary["periods"].items()]
    worst = [labels("time", "period", "true", "network", "error")] + [
        [miss["time"], *labels(miss["period"]), *map(number, (miss["actual"], miss["predicted"], miss["error"]))]
        for miss in summary["worst"]
    ]
    future = [
        [point["time"], *map(number, (point["value"], point["baseline"], point["low"], point["high"]))]
        for point in summary["future"]
    ]
    if len(future) > FUTURE_LINES:
        future[FUTURE_LINES // 2 : -FUTURE_LINES // 2] = [["…"] * 5]
    chosen = " ".join(f"{name}={value}" for name, value in asdict(result.model.settings).items())
    parts = [
        f"{printable(', '.join(result.model.columns))}\n{chosen}",
        aligned(periods),
        f"{label('test_scores', language)}\n{aligned(scores)}",
        bullets(summary["findings"], language),
        f"{label('worst', language)}\n{aligned(worst)}",
        f"{label('future', language)}\n{aligned([labels('time', 'network', 'trend_season', 'low', 'high'), *future])}",
        bullets([*([asked["finding"]] if asked else []), *summary["future_findings"]], language),
    ]
    return "\n\n".join(parts)
