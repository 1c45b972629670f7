"""Lesson 13's exercises: what each asks for, the inputs that it is tried on, and the mistakes that students make."""

from typing import Literal

from gatelab.course.lessons.code.exercises import forecasts, steps
from gatelab.course.lessons.code.exercises.exercise import Exercise

ExerciseName = Literal["sigmoid", "rnn", "lstm", "gru", "windows", "mape", "direction"]

EXERCISES: dict[ExerciseName, Exercise] = {
    "sigmoid": steps.SIGMOID,
    "rnn": steps.RNN_STEP,
    "lstm": steps.LSTM_STEP,
    "gru": steps.GRU_STEP,
    "windows": forecasts.WINDOWS,
    "mape": forecasts.MAPE,
    "direction": forecasts.DIRECTION,
}
