"""A scene that uses all that the window's kit promised in contract 1. Never edit it."""

from tuxedo.kit import Card, Move
from tuxedo.window.kit import Box, Key, Place, Scene

BOARD = Box(60, 110, 420, 300)


class CutScene(Scene):
    shoe = Place(1400, 180, 90)
    aside = Box(1200, 330, 370, 390)
    card_width = 120
    chip_size = 50

    def __init__(self, stage):
        super().__init__(stage)
        self.marked = 0

    def spots(self):
        return {name: box for name, box in super().spots().items() if name != "named"}

    def chips_at(self, spot, box):
        return box.right - 40, box.cy

    def place(self, pile, index, count):
        return super().place(pile, index, count)._replace(x=900, tilt=4)

    def home(self, purse):
        return 1300, 40

    def seat(self, purse):
        return super().seat(purse)

    def draw_felt(self, canvas):
        self.draw_border(canvas, Box(40, 96, 1130, 630))
        canvas.shape(
            Box.around(900, 160, 40, 40), f'<path d="M0,0H40L20,40Z" fill="{canvas.colour("gold")}"/>'
        )

    def draw(self, canvas):
        stage = self.stage
        canvas.still(BOARD, stage.view.state, lambda: self.draw_board(canvas))
        lit = canvas.hotspot(
            "mark", Box(500, 120, 90, 60), self.mark, undo=self.unmark, adjust=None, radius=4
        )
        canvas.panel(Box(500, 120, 90, 60), "gold" if lit else None, "ivory", radius=4, weight=2, opacity=0.5)
        canvas.button("Red for five", Box(500, 200, 220, 50), self.five, key="F", off=stage.playing)
        canvas.button("Name it", Box(500, 260, 220, 50), lambda: stage.offer("name"), main=True)
        gained = sum(gain for _, gain, _ in stage.results)
        told = [stage.pointed, stage.dollars, stage.drawn, stage.drawing, gained, sorted(stage.occupied())]
        self.draw_aside(canvas, "Cut", "\n".join([*stage.described, stage.odds_remark, *map(str, told)]))

    def draw_board(self, canvas):
        room = canvas.board(BOARD, "Pieces", fill="wood")
        canvas.card(Card(1, "S"), Place(room.x + 40, room.y + 60, 60), opacity=0.8)
        canvas.chips(25_00, room.x + 120, room.y + 60, size=40, seat=1)
        canvas.copper(room.x + 180, room.y + 60, 30)
        canvas.ball(7, room.x + 230, room.y + 60, 40, lit=True)
        canvas.bead(room.x + 280, room.y + 60, 20, "copper")
        canvas.disc(room.x + 320, room.y + 60, 20, "red", line="gold", weight=1)
        canvas.rule(
            Box(room.x, room.y + 120, canvas.measure("Pieces", 20, face="title", bold=True), 2), "faint"
        )
        canvas.paragraph(
            "Mono" if canvas.look.mono else "Colour", room.inset(10)._replace(y=room.y + 130, h=40)
        )

    def draw_spot(self, canvas, spot, box, lit):
        super().draw_spot(canvas, spot, box, lit)

    def draw_over(self, canvas):
        canvas.badge(f"{self.marked} marked", 800, 480, size=20, ink="win", fit=200)
        canvas.text(
            "The cut", 800, 520, size=22, ink="muted", align="centre", face="title", bold=True, fit=200
        )

    def offers(self):
        return super().offers()

    def take_offer(self, offer):
        return False

    def press(self, key):
        if key == Key("F"):
            self.five()
        return key.name == "F" and not key.is_digit and not key.shift

    @property
    def busy(self):
        return self.marked > 0

    def five(self):
        self.stage.play(Move.bet("red", 5))

    def mark(self):
        self.marked += 1
        self.stage.say("Marked", f"That makes {self.marked}.")

    def unmark(self):
        self.marked = 0
