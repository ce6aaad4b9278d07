"""A room: guests with purses of their own, at one table or at one evening. Nothing here touches a network."""
