"""Choosing what is on the table: deals, dailies, links and pasted boards."""
