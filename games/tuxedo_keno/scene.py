"""The keno board, the balls and the paytable. A ticket is marked here, and picked once the rules take it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from tuxedo.kit import Move, Offer, Refusal, joined, money
from tuxedo.window.kit import Box, Canvas, Ink, Key, Scene, Stage
from tuxedo_keno import rules
from tuxedo_keno.rules import BALLS, DRAWS, NUMBERS, PAST_DRAWS, PRICE, PRIZES, TIMES, KenoRules, Ticket

_BOARD = Box(34, 94, 760, 560)
_TRAY = Box(816, 92, 364, 634)
_COLUMN = Box(1200, 92, 376, 634)
_CONTROLS = Box(_BOARD.x + 3, 672, _BOARD.w - 6, 54)
_TERMS_HEIGHT = 64
"""What the board gives up to the choice of price and draws."""
_URN = (_TRAY.cx, 214)
_BALL = 68
_USUAL_DRAWS = (1, 2, 3, 5, 10, 20)
_TICKETS_LISTED = 10
_TICKETS_RINGED = 3
"""With more, most of the board would be ringed, so it lights only the balls."""
_OWN_CONTROLS = ("pick", "times", "draws")


def _slot(index: int) -> tuple[float, float]:
    row, column = divmod(index, 4)
    return _TRAY.cx + (column - 1.5) * 82, 356 + row * 79


class KenoScene(Scene):
    aside = Box(_COLUMN.x, 358, _COLUMN.w, _COLUMN.bottom - 358)
    plaque = Box(_TRAY.x + 8, _TRAY.y + 4, _TRAY.w - 16, 44)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._draft: list[int] | None = None
        """Marks that make no ticket yet; the last one stands until they do."""
        self._typed = ""
        self._just_marked = False
        """The last key finished a number, so Enter may be meant only to confirm it."""

    def spots(self) -> Mapping[str, Box]:
        return {}

    def offers(self) -> Sequence[Offer]:
        draw, *others = self.stage.options.offers
        if self._draft is not None:
            draw = draw._replace(closed="The ticket is not full.")
        return [draw, *(offer for offer in others if offer.verb not in _OWN_CONTROLS)]

    def suspense(self, pile: str) -> float:
        """Slower when one more catch would win, and more so for a larger prize. Many draws are brisk."""
        ticket, landed = self._ticket, self.stage.drawn
        caught = len(rules.catches(self._marks, landed[len(landed) - len(landed) % BALLS :]))
        one_away = caught and ticket.prize(caught + 1) > PRICE * ticket.times
        pace = 2.5 + sum(paid <= caught for paid in PRIZES[ticket.size]) if one_away else 1
        return pace if ticket.draws == 1 else pace / 2

    @property
    def _rules(self) -> KenoRules:
        house: KenoRules = self.stage.view.rules
        return house

    @property
    def _ticket(self) -> Ticket:
        return rules.ticket(self._rules, self.stage.view.state.of(self.stage.view.viewer))

    @property
    def _has_terms(self) -> bool:
        return self._rules.multiples or self._rules.many_draws

    @property
    def _board(self) -> Box:
        return _BOARD._replace(h=_BOARD.h - _TERMS_HEIGHT * self._has_terms)

    def _cells(self) -> dict[int, Box]:
        board = self._board
        wide, high = board.w / 10, board.h / 8
        places = {number: divmod(number - 1, 10) for number in NUMBERS}
        return {
            number: Box(board.x + column * wide, board.y + row * high, wide, high).inset(3)
            for number, (row, column) in places.items()
        }

    def _draws(self) -> tuple[Sequence[int], list[Sequence[int]]]:
        """The balls in the tray, and the last whole draws, latest first."""
        stage, state = self.stage, self.stage.view.state
        landed = stage.drawn if stage.playing else ()
        past = [draw for draw in rules.in_draws((*state.past, *landed)) if len(draw) == BALLS][::-1]
        if not stage.playing:
            return state.drawn if self._draft is None else (), past[:PAST_DRAWS]
        next_has_begun = stage.drawing and not len(landed) % BALLS
        return rules.in_draws(landed)[-1] if landed and not next_has_begun else (), past[:PAST_DRAWS]

    # Drawing

    def draw_felt(self, canvas: Canvas) -> None:
        for number, cell in self._cells().items():
            canvas.panel(cell, "rail", "faint", 9, 1, 0.5)
            canvas.text(str(number), cell.cx, cell.cy, 27, "muted", "centre")
        canvas.board(_TRAY, "The draw")
        canvas.disc(*_URN, 150, "shadow", "gold", 2.5)
        canvas.disc(*_URN, 136, None, "dim_gold", 1)
        for index in range(BALLS):
            canvas.disc(*_slot(index), _BALL - 4, "shadow", "faint", 1)

    def draw(self, canvas: Canvas) -> None:
        if self.stage.audience:
            self._draw_for_the_audience(canvas)
            return
        marks, ticket, (drawn, past) = tuple(self._marks), self._ticket, self._draws()
        self._draw_controls(canvas, len(marks))
        if self._has_terms:
            self._draw_terms(canvas, ticket)
        canvas.still(self._board.inset(-5), (marks, drawn), partial(self._draw_board, canvas, marks, drawn))
        self._draw_balls(canvas, drawn, marks)
        caught = len(rules.catches(marks, drawn)) if drawn else None
        paytable = _COLUMN._replace(h=254)
        canvas.still(paytable, (ticket, caught), partial(_draw_prizes, canvas, paytable, ticket, caught))
        if not self._rules.past_draws:
            self.draw_aside(canvas, "Your ticket", self._how_to_mark())
        elif not self.stage.odds_shown:
            canvas.still(self.aside, (past, marks), partial(_draw_past, canvas, self.aside, past, marks))

    def _draw_for_the_audience(self, canvas: Canvas) -> None:
        """Every ticket's marks on the one board, and beside it the tickets that have caught most."""
        stage, (drawn, _) = self.stage, self._draws()
        stakes = *stage.view.stakes, *(bet.stake for bet in stage.decided)
        tickets = {stake.purse: stage.view.state.of(stake.purse).marks for stake in stakes}
        if stakes and not (stage.playing or stage.decided):
            drawn = ()  # Those balls were for the last tickets.
        marks = frozenset(number for ticket in tickets.values() for number in ticket)
        if len(tickets) > _TICKETS_RINGED:
            marks = frozenset(drawn)
        canvas.still(self._board.inset(-5), (marks, drawn), partial(self._draw_board, canvas, marks, drawn))
        self._draw_balls(canvas, drawn, marks)
        canvas.still(_COLUMN, (tickets, drawn), partial(_draw_tickets, canvas, tickets, drawn))

    def _how_to_mark(self) -> str:
        change = "Click a number to add it or to give it up."
        if not self._rules.any_marks:
            change = "To change one, click it and then its replacement."
        return f"Your marks are ringed, and light up when caught. They stay for the next ticket. {change}"

    def _draw_board(self, canvas: Canvas, marks: Collection[int], drawn: Sequence[int]) -> None:
        """Only a catch is filled with light. A mark is a ring, and any other ball is a dull disc."""
        for number, cell in self._cells().items():
            marked = number in marks
            if marked and number in drawn:
                canvas.panel(cell.inset(-4), "gold", None, 13)
                canvas.panel(cell, "ivory", None, 9)
                canvas.text(str(number), cell.cx, cell.cy, 36, "rail", "centre", bold=True)
            elif marked:
                canvas.panel(cell, "rail", "dim_gold", 9)
                canvas.disc(cell.cx, cell.cy, cell.h - 7, None, "gold", 3.5)
                canvas.text(str(number), cell.cx, cell.cy, 27, "gold", "centre", bold=True)
            elif number in drawn:
                canvas.disc(cell.cx, cell.cy, cell.h - 6, "faint", "muted", 1)
                canvas.text(str(number), cell.cx, cell.cy, 27, align="centre")
            toggle, lift = partial(self._toggle, number), partial(self._lift, number)
            value = "marked" * marked
            label = joined([number, value], ", ")
            if canvas.hotspot(str(number), cell, toggle, lift, label=label, value=value):
                canvas.panel(cell, None, "ivory", 9, 2.5)

    def _draw_controls(self, canvas: Canvas, marked: int) -> None:
        row = _CONTROLS._replace(y=self._board.bottom + 18)
        canvas.button("Quick pick", row._replace(w=226), self._quick_pick, "Q")
        canvas.button("Clear", row._replace(x=row.x + 238, w=180), partial(self._redraft, []), "Del")
        entry = row._replace(x=row.x + 430, w=row.w - 430)
        canvas.panel(entry, "shadow", "ivory" if self._typed else "gold", 8)
        canvas.text(f"{marked} OF {max(self._rules.sizes)} MARKED", entry.x + 16, entry.cy, 19, "muted")
        if self._typed:
            canvas.text(f"{self._typed}|", entry.right - 16, entry.cy, 28, align="right")
        else:
            canvas.text("type numbers", entry.right - 16, entry.cy, 19, "muted", "right")

    def _draw_terms(self, canvas: Canvas, ticket: Ticket) -> None:
        row = _CONTROLS
        if self._rules.multiples:
            _draw_caption(canvas, "Price", "T", row.x + 2)
            for index, times in enumerate(TIMES):
                box = row._replace(x=row.x + 66 + index * 89, w=85)
                choose = partial(self._set, "times", times)
                chosen, price = times == ticket.times, money(PRICE * times)
                label = f"{price} a draw{', chosen' * chosen}"
                lit = canvas.hotspot(f"times-{times}", box, choose, label=label, value="chosen" * chosen)
                line: Ink = "ivory" if lit else "gold" if chosen else "faint"
                canvas.panel(box, "rail", line, 8, 3.5 if chosen else 1.5)
                canvas.text(price, box.cx, box.cy, 23, "gold" if chosen else "muted", "centre", bold=chosen)
        if self._may_set("draws"):
            _draw_caption(canvas, "Draws", "D", row.x + 432)
            count = row._replace(x=row.x + 572, w=116)
            canvas.panel(count, "shadow", "gold", 8)
            canvas.text(str(ticket.draws), count.cx, count.cy, 28, align="centre")
            for step, x, name in ((-1, count.x - 66, "Fewer draws"), (1, count.right + 4, "More draws")):
                box, draws = row._replace(x=x, w=62), (ticket.draws + step - 1) % len(DRAWS) + 1
                lit = canvas.hotspot(name, box, partial(self._set, "draws", draws))
                canvas.panel(box, "faint" if lit else "rail", "gold", 8)
                canvas.text("+" if step > 0 else "–", box.cx, box.cy, 30, "gold", "centre", bold=True)

    def _draw_balls(self, canvas: Canvas, drawn: Sequence[int], marks: Collection[int]) -> None:
        for index, number in enumerate(drawn):
            if number in marks:
                canvas.disc(*_slot(index), _BALL + 7, "ivory")
                canvas.ball(number, *_slot(index), _BALL, lit=True)
            else:
                canvas.ball(number, *_slot(index), _BALL)
                canvas.panel(Box.around(*_slot(index), _BALL, _BALL), "shadow", None, _BALL / 2, opacity=0.42)
        if self.stage.drawing:
            number, progress = self.stage.drawing
            (x, y), fall = _slot(len(drawn)), max(0, progress * 2 - 1) ** 2
            size = 116 if not fall else _BALL
            canvas.ball(number, _URN[0] + (x - _URN[0]) * fall, _URN[1] + (y - _URN[1]) * fall, size)
        elif drawn:
            count, word = (
                (len(drawn), "drawn") if self.stage.audience else (len({*marks} & {*drawn}), "caught")
            )
            canvas.text(str(count), _URN[0], _URN[1] - 12, 58, "gold", "centre", bold=True)
            canvas.text(word, _URN[0], _URN[1] + 34, 21, "muted", "centre")
        else:
            canvas.text(str(BALLS), _URN[0], _URN[1] - 12, 50, "gold", "centre")
            canvas.text(f"of {len(NUMBERS)}", _URN[0], _URN[1] + 32, 21, "muted", "centre")

    # Marking

    @property
    def _marks(self) -> list[int]:
        view = self.stage.view
        return list(view.state.of(view.viewer).marks) if self._draft is None else self._draft

    def unfinished(self) -> str:
        if self._draft is None:
            return ""
        return f"The ticket is not full. Marked so far: {', '.join(map(str, self._draft)) or 'nothing'}"

    def moved(self) -> None:
        self._draft, self._typed = None, ""

    def press(self, key: Key) -> bool:
        name, just_marked, self._just_marked = key.name, self._just_marked, False
        if key.is_digit:
            self._typed += name
            if len(self._typed) == 2:
                self._mark_typed()
                self._just_marked = len(self._marks) < max(self._rules.sizes)
        elif name == "enter" and just_marked and self._draft is None:
            self.stage.say("Ticket marked", f"Type more numbers, or Enter buys {rules.terms(self._ticket)}.")
        elif name in ("enter", "space", ",", ".") and self._typed:
            self._mark_typed()
        elif name == "backspace" and self._typed:
            self._typed = ""
        elif name == "backspace" and self._marks:
            self._lift(self._marks[-1])
        elif name == "escape" and (self._typed or self._draft is not None):
            self._draft, self._typed = None, ""
            self.stage.say("Keno", "The ticket is as it was.")
        elif name == "Q":
            self._quick_pick()
        elif name == "delete":
            self._redraft([])
        elif name == "T" and self._may_set("times"):
            self._set("times", _after(self._ticket.times, TIMES))
        elif name == "D" and self._may_set("draws"):
            self._set("draws", _after(self._ticket.draws, _USUAL_DRAWS))
        else:
            return name == "space"
        return True

    def take_offer(self, offer: Offer) -> bool:
        if self._draft is not None:
            self._ask_for_more()
        return self._draft is not None

    def _mark_typed(self) -> None:
        typed, self._typed = self._typed, ""
        # Typing begins a new ticket once the last is full or has been played.
        played = self._draft is None and self.stage.view.state.drawn
        kept = [] if played or len(self._marks) >= max(self._rules.sizes) else self._marks
        try:
            self._redraft(list(rules.parse_numbers([*map(str, kept), typed])))
        except Refusal as refusal:
            self.stage.say("Sorry", str(refusal))

    def _toggle(self, number: int) -> None:
        if number in self._marks:
            self._lift(number)
        elif len(self._marks) >= max(self._rules.sizes):
            how = f"To play {number}, first click a number to give up, or Clear."
            self.stage.say("The ticket is full", how)
        else:
            self._redraft([*self._marks, number])

    def _lift(self, number: int) -> None:
        if number in self._marks:
            self._redraft([mark for mark in self._marks if mark != number])

    def _may_set(self, verb: str) -> bool:
        return any(offer.verb == verb and not offer.closed for offer in self.stage.options.offers)

    def _set(self, verb: str, number: int) -> None:
        """Change the ticket's terms, and keep any marks that make no ticket yet."""
        draft = self._draft
        self.stage.play(Move(verb, str(number)))
        self._draft = draft

    def _quick_pick(self) -> None:
        self._draft, self._typed = None, ""
        self.stage.play(Move("pick", "quick"))

    def _redraft(self, marks: list[int]) -> None:
        self._draft = None if len(marks) in self._rules.sizes else marks
        if self._draft is None:
            self.stage.play(Move("pick", " ".join(map(str, marks))))
        else:
            self._ask_for_more()

    def _ask_for_more(self) -> None:
        short = min(self._rules.sizes) - len(self._marks)
        wanted = f"Mark {short} more" if short > 0 else f"Give up {-short} more"
        headline = "Mark 1 to 10 numbers" if self._rules.any_marks else wanted
        self.stage.say(headline, "Click numbers, or type them; a single digit takes Enter.")


def _after(now: int, choices: Sequence[int]) -> int:
    return next((choice for choice in choices if choice > now), choices[0])


def _draw_caption(canvas: Canvas, name: str, key: str, x: float) -> None:
    canvas.text(name, x, _CONTROLS.cy - 11, 21, "gold")
    canvas.text(f"key {key}", x, _CONTROLS.cy + 14, 17, "muted")


def _draw_prizes(canvas: Canvas, box: Box, ticket: Ticket, caught: int | None) -> None:
    room = canvas.board(box, f"{rules.marks_in_words(ticket.size)} at {money(PRICE * ticket.times)}")
    paid = sorted(PRIZES[ticket.size], reverse=True)
    rows = [(range(n, n + 1), f"{n} caught", money(ticket.prize(n))) for n in paid]
    rows.append((range(paid[-1]), f"0 to {paid[-1] - 1}" if paid[-1] > 1 else "0 caught", "nothing"))
    pitch = min(52, (room.h + 10) / len(rows))
    for index, (catches, label, prize) in enumerate(rows):
        row = Box(room.x - 4, room.y - 4 + index * pitch, room.w + 8, pitch)
        wins, size = caught in catches and caught in paid, min(pitch - 6, 27)
        if caught in catches:
            canvas.panel(row, "gold" if wins else "faint", None, 8)
        canvas.text(label, row.x + 14, row.cy, size - 2, "rail" if wins else "ivory")
        canvas.text(prize, row.right - 14, row.cy, size, "rail" if wins else "gold", "right")


def _draw_tickets(canvas: Canvas, tickets: Mapping[str, Sequence[int]], drawn: Sequence[int]) -> None:
    room = canvas.board(_COLUMN, f"{len(tickets) or 'No'} ticket{'s' * (len(tickets) != 1)}")
    caught = {name: len(rules.catches(marks, drawn)) for name, marks in tickets.items()}
    for index, name in enumerate(sorted(caught, key=lambda name: -caught[name])[:_TICKETS_LISTED]):
        row = Box(room.x, room.y + index * room.h / _TICKETS_LISTED, room.w, room.h / _TICKETS_LISTED)
        score = f"{caught[name]} of {len(tickets[name])}"
        used = canvas.text(score, row.right, row.y + 22, 32, "gold", "right", bold=True)
        canvas.paragraph(name, row._replace(w=row.w - used - 12), 32)


def _draw_past(canvas: Canvas, box: Box, past: Sequence[Sequence[int]], marks: Sequence[int]) -> None:
    room = canvas.board(box, "The last draws")
    if not past:
        promise = "They will be listed here, with your marks lit. They predict nothing."
        canvas.paragraph(promise, room, 21, "muted")
    pitch, wide = (room.h + 8) / PAST_DRAWS, room.w / 10
    for age, draw in enumerate(past):
        top = room.y + age * pitch
        canvas.rule(Box(room.x, top - 4, room.w, 1), "faint")
        for index, number in enumerate(sorted(draw)):
            x, y = room.x + (index % 10 + 0.5) * wide, top + 14 + index // 10 * 26
            if number in marks:
                canvas.panel(Box.around(x, y, wide - 3, 24), "gold", None, 6)
            canvas.text(str(number), x, y, 19, "rail" if number in marks else "muted", "centre")
