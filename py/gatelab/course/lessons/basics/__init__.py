"""Lesson 1: warm-up."""
