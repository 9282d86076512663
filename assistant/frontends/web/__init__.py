"""`mapless host`: the fight in browsers on the local network."""
