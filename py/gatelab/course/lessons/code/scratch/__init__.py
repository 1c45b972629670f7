"""Runs the code that a student typed: its prints, its plots and its errors."""
