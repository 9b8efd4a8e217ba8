"""What the coach says of the table, asked or unasked."""
