"""Lesson 13: write it yourself."""
