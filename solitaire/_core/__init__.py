"""What every game shares, and what each must provide. Nothing here knows a game."""
