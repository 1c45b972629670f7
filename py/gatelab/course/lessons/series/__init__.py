"""Lesson 2: time series."""
