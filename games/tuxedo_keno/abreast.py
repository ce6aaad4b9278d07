"""Many draws at once. Any marks are as good as any others, so the ticket marks the lowest numbers."""

import numpy as np

from tuxedo.kit.abreast import Abreast, Array, Rounds
from tuxedo_keno.rules import BALLS, NUMBERS, Ticket


class KenoAbreast(Abreast):
    def pack(self) -> Array:
        return np.array(NUMBERS, np.uint8)

    def deal(self, shoes: Array) -> Rounds:
        house = self.view.rules
        ticket = Ticket(next(size for size in house.sizes if house.spot(size) == self.stake.spot))
        gains = np.array([ticket.prize(caught) - ticket.price for caught in range(ticket.size + 1)], np.int32)
        caught = (shoes[:, :BALLS] <= ticket.size).sum(axis=1, dtype=np.uint8, keepdims=True)
        return Rounds(np.ones(len(shoes), int), gains.take(caught), self.limit, 0)
