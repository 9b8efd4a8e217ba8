"""The page runs no source text."""
