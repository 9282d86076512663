"""A fight's log, and the file that keeps it."""
