"""What each seat is shown: redaction first, then words."""
