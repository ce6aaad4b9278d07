"""Text mode: typed commands, and replies in lines or JSON. It never imports pygame."""
