"""Lesson 11+: classifying sentences and sensor readings."""
