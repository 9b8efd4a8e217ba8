"""Solve my game: entering a board, and naming the cards that turn up."""
