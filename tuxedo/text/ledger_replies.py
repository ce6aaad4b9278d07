"""The pot's history in sentences."""

from tuxedo.analysis.ledger import Ledger
from tuxedo.kit import money
from tuxedo.session.session import Session

_RECENT_ROUNDS = 5


def ledger(session: Session) -> list[str]:
    books, book = session.books, Ledger(session.rounds())
    lines = [f"Pot {money(books.pot)}, bought {money(books.bought)}, net {money(books.net, signed=True)}."]
    if not book.games:
        return [*lines, *(book.problems or ["No rounds are on record yet."])]
    for name, figures in book.rows(session.catalog):
        rounds, demo, played, net, expected, luck = (figure.text for figure in figures)
        in_demo = f" ({demo} in demo)" if demo != "0" else ""
        judged = f", expected {expected}, luck {luck}" if luck else ""
        lines.append(
            f"{name}: {rounds} round{'s' * (rounds != '1')}{in_demo}, {played} played, net {net}{judged}."
        )
    lines += [
        book.caveat(session.catalog),
        " ".join(f"{label} {figure.text}." for label, figure in book.records),
        *book.problems,
    ]
    if book.net != books.net:
        lines.append(f"The rounds on record add up to {money(book.net, signed=True)}, which is not the net.")
    lines.append("The latest rounds, oldest first:")
    for entry in list(book.recent)[-_RECENT_ROUNDS:]:
        who = f" ({entry.player})" if entry.demo else ""
        lines.append(f"At {entry.table}{who}: {entry.headline}. {entry.sentence}".rstrip())
    return lines
