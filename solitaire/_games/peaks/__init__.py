"""What the games share in which 28 cards lie in rows that cover one another."""
