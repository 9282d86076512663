"""The components of the spaCy pipeline: from characters to clauses with an intent each."""
