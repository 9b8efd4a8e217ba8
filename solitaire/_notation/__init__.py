"""Boards, lists of moves and links, read as people write them. A game's notation does the rest."""
