"""Cards in play, and boards being entered. Nothing here knows that it may be saved."""
