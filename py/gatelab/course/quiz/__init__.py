"""Asks and marks every lesson's questions."""
