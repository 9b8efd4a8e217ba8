"""Boards, moves and links as text, in and out."""
