"""Lesson 7: the memory race."""
