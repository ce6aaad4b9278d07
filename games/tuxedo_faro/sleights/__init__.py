"""The nine ways to cheat at faro, for every table that may be crooked. The honest tables never import this.

Start at `methods`. Each method is one class: what it does to the cards (a trick), what can be noticed of
it (a sign), and the words that explain it.
"""
