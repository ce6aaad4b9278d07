"""The table's moves: which are on offer, the function for each verb, and the game master's own tools."""
