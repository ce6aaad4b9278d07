"""Evenings: a purse, a target and so many rounds, with luck told from skill.

`programme` lists them and begins an `attempt`. `judging` and `review` are pure, and slow.
"""
