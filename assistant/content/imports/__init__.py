"""Characters, monsters and power cards from the files and pastes that people have."""
