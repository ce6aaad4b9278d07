"""A room on the network: its server, the guests' page, and the client behind `tuxedo join`.

It is imported only when somebody opens or joins a room.
"""
