"""Forecasting a time series with a recurrent network, beside baselines that keep it honest."""

from gatelab.forecast.evaluation import Evaluation, Scores
from gatelab.forecast.findings import Finding
from gatelab.forecast.fitting import Check, History
from gatelab.forecast.model import Model
from gatelab.forecast.run import Result, apply, finish, forecast
from gatelab.forecast.settings import Settings

__all__ = [
    "Check",
    "Evaluation",
    "Finding",
    "History",
    "Model",
    "Result",
    "Scores",
    "Settings",
    "apply",
    "finish",
    "forecast",
]
