"""One conversation among many seats: who may say what, questions, declarations and corrections."""
