"""The nine ways to cheat at faro, for every table that may be crooked. The honest tables never import this.

`methods` is the way in. Each method is one class, which holds its effect, its signs and its account.
"""
