"""Lines that answer a question: a pick among its options, or real dice."""
