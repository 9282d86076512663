"""What users bring: encounter files, other programs' formats, and the library."""
