"""Figures about many rounds: the simulator, the ledger, betting systems, and one bet followed on its own."""
