"""The default forecast on M3 series and on long ones, beside statsforecast, and its verdicts on simulated series."""

import json
import sys
import time
from pathlib import Path

import numpy as np

from bundler import tools
from bundler.cache import cached
from bundler.paths import REQUIREMENTS
from gatelab.forecast import Settings, finish, forecast
from gatelab.forecast.comparison import compare, input_sets
from gatelab.samples.generated import random_walk
from gatelab.timeseries import TimeSeries

PEERS, LOCK = Path(__file__).with_name("forecast_peers.py"), REQUIREMENTS / "forecast-peers.txt"
WALKS, EXPERIMENTS = 200, 40


def peer_cases():
    def install(folder):
        options = ("--quiet", "--require-hashes", "--target", folder, "-r", LOCK)
        tools.run("install the forecasting peers", sys.executable, "-m", "pip", "install", *options)

    def write(folder):
        packages = {"PYTHONPATH": str(cached("forecast-peers", [LOCK], install))}
        tools.run("run the forecasting peers", sys.executable, "-P", PEERS, folder / "cases.json", env=packages)

    return json.loads((cached("forecast-cases", [LOCK, PEERS], write) / "cases.json").read_text())


def forecasts(case):
    """Each method's values, low ends and high ends."""
    past, season, ahead = np.array(case["past"]), case["season"], len(case["later"])
    times = np.datetime64("1980-01") + (np.arange(len(past)) * (12 // season)).astype("m8[M]")
    future = finish(forecast(TimeSeries.of({"value": past}, times), ahead=ahead)).future
    no_band = [np.full(ahead, np.nan)] * 2
    return {
        "Gate Lab": [future.values, future.low, future.high],
        "Gate Lab, trend and season alone": [future.baseline, *no_band],
        **case["peers"],
        "one season ago": [np.resize(past[-season:], ahead), *no_band],
    }


def accuracy():
    for kind, cases in peer_cases()["m3"].items():
        actual, made = np.array([case["later"] for case in cases]), [forecasts(case) for case in cases]
        for method in made[0]:
            values, low, high = np.array([one[method] for one in made]).transpose(1, 0, 2)
            smape, banded = 200 * np.mean(np.abs(actual - values) / (np.abs(actual) + np.abs(values))), ~np.isnan(low)
            row = {"case": f"M3 {kind}", "series": len(cases), "method": method, "smape": round(float(smape), 2)}
            if banded.any():
                held = ((low <= actual) & (actual <= high))[banded].mean()
                row |= {"band_held": round(float(held), 3), "with_band": round(float(banded.mean()), 3)}
            yield row


def beside_mstl():
    """Mean absolute errors over MSTL's, and their geometric means."""
    ratios = []
    for case in peer_cases()["long"]:
        values, start, ahead = np.array(case["values"]), np.datetime64(case["start"]), len(case["mstl"][0])
        series = TimeSeries.of(
            {"value": values}, start + np.arange(len(values)).astype(f"m8[{np.datetime_data(start.dtype)[0]}]")
        )
        began = time.process_time()
        futures = [finish(forecast(series.part(slice(origin)), ahead=ahead)).future for origin in case["origins"]]
        seconds = (time.process_time() - began) / len(futures)
        actual = np.array([values[origin : origin + ahead] for origin in case["origins"]])
        whole, plain, low, high = np.array(
            [[one.values, one.baseline, one.low, one.high] for one in futures]
        ).transpose(1, 0, 2)
        ratios.append([np.abs(actual - made).mean() / np.abs(actual - case["mstl"]).mean() for made in (whole, plain)])
        yield {
            "case": case["name"],
            "over_mstl": round(float(ratios[-1][0]), 2),
            "without_network": round(float(ratios[-1][1]), 2),
            "network_used": sum(one.network_reach > 0 for one in futures),
            "band_held": round(float(((low <= actual) & (actual <= high)).mean()), 2),
            "cpu_seconds": round(seconds, 2),
        }
    whole, plain = np.exp(np.log(ratios).mean(axis=0)).round(2).tolist()
    yield {"case": "geometric mean", "over_mstl": whole, "without_network": plain}


def driven(seed):
    """A walk whose steps half follow `cause`, a step later: knowing it takes 29% off the error."""
    cause, useless, noise = np.random.default_rng(seed).normal(size=(3, 500))
    return TimeSeries.of({"value": np.cumsum(np.roll(cause, 1) + noise), "cause": cause, "useless": useless})


def verdicts():
    def better(series, horizon=1):
        return finish(forecast(series, Settings(horizon=horizon), 0)).verdicts["last_value"]["answer"] == "better"

    def row(case, outcomes):
        return {"case": case, "trials": len(outcomes), "share": round(float(np.mean(outcomes)), 3)}

    for horizon in (1, 6):
        walks = (random_walk((100, 400)[seed % 2], seed) for seed in range(WALKS))
        yield row(f"random walks called better, horizon {horizon}", [better(walk, horizon) for walk in walks])
    yield row("a real gain called better", [better(driven(seed)) for seed in range(EXPERIMENTS)])
    cells = {"cell": ["rnn", "gru"]}
    compared = [finish(compare(random_walk(300, seed), Settings(window=5), cells, 3)) for seed in range(EXPERIMENTS)]
    yield row("random walks with a winning cell", [one["winner"] is not None for one in compared])
    inputs = {"inputs": input_sets(["cause", "useless"])[:3]}
    compared = [finish(compare(driven(seed), Settings(window=5), inputs, 3)) for seed in range(EXPERIMENTS)]
    for name in ("cause", "useless"):
        helped = [
            any(
                found["code"] == "forecast.input_better" and found["values"]["inputs"] == name
                for found in one["findings"]
            )
            for one in compared
        ]
        yield row(f"the input '{name}' said to help", helped)


def run(_):
    return [*beside_mstl(), *accuracy(), *verdicts()]
