"""Shows the fight and the conversation: echoes, questions, the field and the public views."""
