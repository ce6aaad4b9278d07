"""Running the table: what is on offer, each verb, and the game master's own tools, which no roll governs."""
