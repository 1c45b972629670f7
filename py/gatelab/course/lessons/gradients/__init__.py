"""Lesson 4: backpropagation through time."""
