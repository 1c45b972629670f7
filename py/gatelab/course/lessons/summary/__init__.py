"""Lesson 13: summary."""
