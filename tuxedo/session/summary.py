"""The figures that a player sees on leaving."""

from tuxedo.engine.figures import Figure, Labelled, change
from tuxedo.kit import money
from tuxedo.session.session import Session


def visit_lines(session: Session) -> Labelled:
    books, visit = session.books, session.visit
    sums = {"Money played": visit.decided, "Pot on arrival": visit.arrival, "Pot now": books.pot}
    sums |= {"Still riding": books.staked} if books.staked else {}
    return [
        ("Bets placed", Figure(f"{visit.bets:,}")),
        *((label, Figure(money(cents, exact=True))) for label, cents in sums.items()),
        ("Net, all told", change(books.net, exact=True)),
    ]
