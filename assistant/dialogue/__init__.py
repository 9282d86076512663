"""What the table says back: echoes, questions, refusals and answers."""
