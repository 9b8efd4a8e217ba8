"""A scene as about 150 small patterns: the table's, and those of one kind of stock."""
