"""Lesson 11: the forecast lab."""
