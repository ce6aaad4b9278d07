"""The pot's history in sentences."""

from tuxedo.analysis.ledger import Ledger
from tuxedo.kit import Message, money, sentences
from tuxedo.session.session import Session

_RECENT_ROUNDS = 5


def ledger(session: Session) -> list[str]:
    books, book = session.books, Ledger(session.rounds())
    sums = money(books.pot), money(books.bought), money(books.net, signed=True)
    lines: list[str] = [Message("Pot {}, bought {}, net {}.", *sums)]
    if not book.games:
        return [*lines, *(book.problems or ["No rounds are on record yet."])]
    for name, figures in book.rows(session.catalog):
        rounds, demo, played, net, expected, luck = (figure.text for figure in figures)
        in_demo = f" ({demo} in demo)" if demo != "0" else ""
        judged = Message(", expected {}, luck {}", expected, luck) if luck else ""
        count = f"{rounds} round{'s' * (rounds != '1')}{in_demo}"
        lines.append(Message("{}: {}, {} played, net {}{}.", name, count, played, net, judged))
    lines += [
        book.caveat(session.catalog),
        sentences(*(f"{label} " + figure.text for label, figure in book.records)),
        *book.problems,
    ]
    if book.net != books.net:
        net = money(book.net, signed=True)
        lines.append(Message("The rounds on record add up to {}, which is not the net.", net))
    lines.append("The latest rounds, oldest first:")
    for entry in list(book.recent)[-_RECENT_ROUNDS:]:
        who = f" ({entry.player})" if entry.demo else ""
        lines.append(f"At {entry.table}{who}: {entry.words}")
    return lines
