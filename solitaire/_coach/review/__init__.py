"""Going over one game."""
