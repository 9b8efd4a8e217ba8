"""How well the player plays: each game analysed in the background, and what they add up to."""
