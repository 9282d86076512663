"""English as data: word forms, the tagged vocabulary, and patterns over tags."""
