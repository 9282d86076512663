"""The learned part of the reader: other ways to take a line, and how far to trust each."""
