"""The reader's lines, scenes and training. Not installed with the product."""
