"""Forecasting a time series with a recurrent network, beside baselines that keep it honest."""

from gatelab.forecast.asking import Figure, figure, steps_until
from gatelab.forecast.distances import Verdict
from gatelab.forecast.evaluation import Evaluation, Scores
from gatelab.forecast.fitting import Check, History
from gatelab.forecast.future import Future
from gatelab.forecast.model import Model
from gatelab.forecast.run import Result, apply, forecast, forecast_in_phases, look_ahead
from gatelab.forecast.settings import Settings
from gatelab.jobs import Phase, finish
from gatelab.messages import Finding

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
