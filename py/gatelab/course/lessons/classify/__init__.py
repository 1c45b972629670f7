"""Lesson 12: classifying sentences and sensor readings."""
