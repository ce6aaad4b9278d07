"""What one player is given of a table, and the words for it. Nothing here can reach the shoe or the key."""
