"""Puzzles: from the player's own mistakes, or made fresh."""
