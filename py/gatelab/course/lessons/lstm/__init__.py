"""Lesson 5: the LSTM."""
