"""Lesson 8: shapes of networks."""
