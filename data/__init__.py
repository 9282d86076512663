"""Vocabulary, wording, narration lines, and the bundled encounters and creatures."""
