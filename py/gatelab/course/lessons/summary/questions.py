"""Lesson 14: the review quiz's own questions. The rest are earlier lessons', with new numbers."""

from gatelab import GRU, LSTM, RNN
from gatelab.course.questions.kinds import Number
from gatelab.course.questions.random_generator import RandomGenerator


def count(rng: RandomGenerator) -> Number:
    D, H = rng.whole(1, 8), rng.whole(3, 16)
    rnn = RNN.parameter_count(D, H)
    mistakes = {"three": GRU.parameter_count(D, H), "five": 5 * rnn}
    return Number({"rnn": rnn}, LSTM.parameter_count(D, H), mistakes, "whole")


def grid(rng: RandomGenerator) -> Number:
    length, times = rng.whole(4, 9), rng.whole(3, 6)
    values = {"length": length, "longer": length * times}
    return Number(values, times**2, {"linear": times, "same": 1, "cells": (length * times) ** 2}, "whole")
