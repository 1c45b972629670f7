"""Lesson 3: recurrent networks."""
