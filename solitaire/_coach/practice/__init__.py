"""Positions to learn from: lessons, puzzles, and the task that they set."""
