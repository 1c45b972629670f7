"""Lesson 12: write it yourself."""
