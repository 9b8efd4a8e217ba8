"""Helpers that all the rest uses: cards, moves, messages, text and work that can pause."""
