"""`mapless discord`: one fight a channel."""
