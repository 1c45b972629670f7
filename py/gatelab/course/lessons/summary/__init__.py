"""Lesson 14: summary."""
