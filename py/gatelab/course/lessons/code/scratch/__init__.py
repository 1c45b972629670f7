"""Runs the code that a student typed: its prints, its plots and its errors.

The page gives every run a new interpreter, so nothing here has to survive for a second run.
"""
