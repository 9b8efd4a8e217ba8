"""urllib.parse imports this for hosts. The game reads only the part of a link after #."""
