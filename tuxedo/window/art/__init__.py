"""Vector art and type: pure functions from pixel sizes to surfaces."""
