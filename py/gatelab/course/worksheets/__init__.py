"""Prints the lessons' worksheets."""
