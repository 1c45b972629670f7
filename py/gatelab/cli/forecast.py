"""Forecast a data file with a recurrent network, and score it beside baselines."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from gatelab.cells.custom import cell_title
from gatelab.cli.outputs import check_outputs, write_output
from gatelab.cli.reading import add_reading_options, open_reader
from gatelab.cli.terminal import aligned, printable
from gatelab.cli.training import add_model_options, bullets, label, number, print_notes, settings_of, with_progress
from gatelab.forecast import Figure, Result, Scores, figure, forecast_in_phases, model_file, steps_until
from gatelab.forecast.asking import Take, figure_of_rows
from gatelab.forecast.looking import errors_by_group
from gatelab.forecast.notebook import notebook
from gatelab.forecast.predictions import predictions_csv
from gatelab.forecast.settings import check_limit
from gatelab.forecast.story import answer, qualifiers, story, worded
from gatelab.forecast.summary import future_rows, short_times, summarize
from gatelab.messages import Finding, Language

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
    check_outputs(
        (options.predictions, options.save_model, options.notebook), (options.file, options.join, options.cell_file)
    )
    span, ahead, until = options.mean or options.sum, options.ahead, options.until
    if ahead is not None:
        check_limit("ahead", ahead)
    elif until is not None or span:
        ahead = steps_until(reader.series, span[1] if until is None else until)
    job = forecast_in_phases(reader.series, settings, ahead)
    result = with_progress(job, lambda told: (told["phase"], told["done"], told["total"]) if "phase" in told else None)
    asked, about = None, qualifiers(reader.choices)
    if span:
        asked = figure(result, span[0], span[1], "mean" if options.mean else "sum")
    elif until is not None:
        asked = figure(result, until, until)
    elif ahead:
        asked = figure_of_rows(result, future_rows(result)[-1:])
    if options.json:
        chosen = {"columns": result.model.columns, "settings": asdict(result.model.settings)}
        told = {"figure": answer(result, asked), "story": story(result, asked), "errors_by": errors_by_group(result)}
        print(json.dumps({**chosen, **summarize(result), **told}, indent=2, allow_nan=False), flush=True)
    else:
        print(_report(result, asked, about, options.lang), flush=True)
    print_notes(reader, options.lang)
    if options.predictions:
        write_output(options.predictions, predictions_csv(result, options.lang, about))
    if options.save_model:
        write_output(options.save_model, model_file.dumps(result.model))
    if options.notebook:
        write_output(options.notebook, notebook(result, options.lang, Path(options.file).name))


def _report(result: Result, asked: Figure | None, about: list[Finding], language: Language) -> str:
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
        [time, *map(number, (point["value"], point["baseline"], point["low"], point["high"]))]
        for time, point in zip(
            short_times(result.problem.periods.series, future_rows(result)), summary["future"], strict=True
        )
    ]
    if len(future) > FUTURE_LINES:
        future[FUTURE_LINES // 2 : -FUTURE_LINES // 2] = [["…"] * 5]
    settings, (target, *inputs) = result.model.settings, result.model.columns
    chosen = " ".join(
        f"{name}={value}" for name, value in (asdict(settings) | {"cell": cell_title(settings.cell)}).items()
    )
    title = " · ".join([target, *(worded(part, language) for part in about)])
    leads, errors = summary["by_distance"]["leads"], summary["by_distance"]["mae"]
    shown = [
        index for index, lead in enumerate(leads) if lead.bit_count() == 1 or lead in (settings.horizon, leads[-1])
    ]
    distances = [[*labels("lead"), *(str(leads[index]) for index in shown)]] + [
        [*labels(name), *(number(line[index]) for index in shown)] for name, line in errors.items()
    ]
    parts = [
        f"{printable(title)}\n{bullets(story(result, asked), language)}",
        printable(f"{', '.join(inputs)} {chosen}".strip()),
        aligned(periods),
        f"{label('test_scores', language)}\n{aligned(scores)}",
        f"{label('by_distance', language)}\n{aligned(distances)}",
        bullets(summary["findings"], language),
        f"{label('worst', language)}\n{aligned(worst)}",
        f"{label('future', language)}\n{aligned([labels('time', 'network', 'trend_season', 'low', 'high'), *future])}",
        bullets(summary["future_findings"], language),
    ]
    return "\n\n".join(parts)
