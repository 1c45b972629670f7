"""Lesson 13: the review quiz's own questions. The rest are earlier lessons', with new numbers."""

from gatelab import GRU, LSTM, RNN
from gatelab.course.questions.dice import Dice
from gatelab.course.questions.kinds import Number


def count(dice: Dice) -> Number:
    D, H = dice.whole(1, 8), dice.whole(3, 16)
    rnn = RNN.parameter_count(D, H)
    slips = {"three": GRU.parameter_count(D, H), "five": 5 * rnn}
    return Number({"rnn": rnn}, LSTM.parameter_count(D, H), slips, "whole")


def grid(dice: Dice) -> Number:
    length, times = dice.whole(4, 9), dice.whole(3, 6)
    values = {"length": length, "longer": length * times}
    return Number(values, times**2, {"linear": times, "same": 1, "cells": (length * times) ** 2}, "whole")
