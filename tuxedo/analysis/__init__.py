"""Figures about many rounds: the simulator and the ledger."""
