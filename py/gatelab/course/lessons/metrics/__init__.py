"""Lesson 10: scoring a forecast."""
