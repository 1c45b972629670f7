"""Lesson 6: the GRU."""
