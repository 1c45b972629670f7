"""Forecasting a time series with a recurrent network, beside baselines that keep it honest."""

from gatelab.forecast.asking import Figure, figure, steps_until
from gatelab.forecast.evaluation import Evaluation, Scores
from gatelab.forecast.findings import Finding, Verdict
from gatelab.forecast.fitting import History
from gatelab.forecast.future import Future
from gatelab.forecast.model import Model
from gatelab.forecast.progress import Check, Phase, finish
from gatelab.forecast.run import Result, apply, forecast, forecast_in_phases, look_ahead
from gatelab.forecast.settings import Settings

__all__ = [
    "Check",
    "Evaluation",
    "Figure",
    "Finding",
    "Future",
    "History",
    "Model",
    "Phase",
    "Result",
    "Scores",
    "Settings",
    "Verdict",
    "apply",
    "figure",
    "finish",
    "forecast",
    "forecast_in_phases",
    "look_ahead",
    "steps_until",
]
