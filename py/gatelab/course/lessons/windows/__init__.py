"""Lesson 9: windows and horizons."""
