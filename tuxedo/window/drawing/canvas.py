"""What screens and scenes draw with: the painter's shapes, and the casino's own pieces and controls."""

from collections.abc import Callable

from pygame import Surface, transform

from tuxedo.art.figures import Mood
from tuxedo.art.markup import placed
from tuxedo.art.palette import Ink
from tuxedo.kit import Card
from tuxedo.window.art import cards, chips
from tuxedo.window.drawing.painter import Painter
from tuxedo.window.geometry import Box, Place
from tuxedo.window.input.hotspots import Hotspot, Hotspots, Press, Role, Target

_CARDS_KEPT = 90


class Canvas(Painter):
    """Lengths are stage units. Colours are inks, which follow the player's look."""

    def __init__(self, hotspots: Hotspots) -> None:
        super().__init__()
        self._hotspots = hotspots
        self._stills: dict[Box, tuple[object, Surface, list[Hotspot]]] = {}
        self._cards: dict[tuple[Card | None, float], Surface] = {}

    def still(self, box: Box, key: object, draw: Callable[[], object]) -> None:
        """Reuse what `draw` painted in a box, hotspots too, for as long as `key` stays equal.

        For furniture that rarely changes and has only the felt under it.
        """
        hotspots, rect = self._hotspots, self._rect(box).inflate(2, 2).clip(self._surface.get_rect())
        key = key, hotspots.hover, hotspots.focus
        if (kept := self._stills.get(box)) and kept[0] == key:
            self._surface.blit(kept[1], rect)
            hotspots.drawn += kept[2]
            return
        before = len(hotspots.drawn)
        draw()
        picture = kept[1] if kept else Surface(rect.size, 0, self._surface)
        picture.blit(self._surface, (0, 0), rect)
        self._stills[box] = key, picture, hotspots.drawn[before:]

    # Pieces

    def card(self, card: Card | None, place: Place, opacity: float = 1) -> None:
        """A card at rest; `None` is face down."""
        if not place.tilt:
            self._stamp(self._card(card, place.width), place.x, place.y, opacity)
            return

        def tilted() -> Surface:
            # Turned at twice the size, it keeps its fine lines.
            large = transform.rotozoom(self._card_with_shadow(card, 2 * place.width), -place.tilt, 1)
            return transform.smoothscale_by(large, 0.5)

        sprite = self._sprite(("tilted", card, place.width, place.tilt), tilted)
        self._stamp(sprite, place.x, place.y, opacity)

    def _card(self, card: Card | None, width: float) -> Surface:
        """Cards are kept apart, so that one drawn ahead of need is still there when it is dealt."""
        if (card, width) not in self._cards:
            if len(self._cards) >= _CARDS_KEPT:
                del self._cards[next(iter(self._cards))]
            self._cards[card, width] = self._card_with_shadow(card, width)
        return self._cards[card, width]

    def _card_with_shadow(self, card: Card | None, width: float) -> Surface:
        px = self._px(width)
        picture = cards.face(card, px, self.look) if card else cards.back(px, self.look)
        sprite = cards.shadow(px).copy()
        sprite.blit(picture, picture.get_rect(center=sprite.get_rect().center))
        return sprite

    def chips(
        self, cents: int, x: float, y: float, size: float = 60, seat: int | None = None, opacity: float = 1
    ) -> None:
        """A stack that shows its worth on the top chip. With `seat`, it is in that character's colour."""
        key = "chips", cents, size, seat
        stack = self._sprite(key, lambda: chips.stack(cents, self._px(size), self.look, seat))
        self._stamp(stack, x, y + (stack.height - stack.width) / self._scale / 2, opacity)

    def copper(self, x: float, y: float, size: float) -> None:
        """A copper coin, centred on a point."""
        self._stamp(self._sprite(("copper", size), lambda: chips.copper(self._px(size), self.look)), x, y)

    def ball(self, number: int, x: float, y: float, size: float, lit: bool = False) -> None:
        """A numbered ball; a `lit` one is gold."""
        key = ("ball", number, size, lit)
        self._stamp(self._sprite(key, lambda: chips.ball(number, self._px(size), self.look, lit)), x, y)

    def die(self, number: int, x: float, y: float, size: float, sides: int = 6, tilt: float = 0) -> None:
        """A die that shows a number: in pips if it has six sides. `tilt` is in degrees clockwise."""
        from tuxedo.art import dice

        picture = placed(dice.face(number, sides, self.look), size * 0.75, size * 0.75, size / 100, tilt)
        self.shape(Box.around(x, y, size * 1.5, size * 1.5), picture)
        if sides != dice.WITH_PIPS:
            self.text(str(number), x, y, size * 0.36, "black", "centre", bold=True, fit=size * 0.7)

    def bead(self, x: float, y: float, size: float, ink: Ink) -> None:
        """A bead of an abacus."""
        sprite = self._sprite(("bead", size, ink), lambda: chips.bead(self._px(size), self.colour(ink)))
        self._stamp(sprite, x, y)

    def portrait(self, who: str, x: float, y: float, size: float) -> None:
        """A character in a round medallion, centred on a point. One who has no portrait is a silhouette.

        They are `aviatrix`, `champion`, `colonel`, `commodore`, `curate`, `duchess`, `heir`, `professor`
        and `widow`.
        """

        def make() -> Surface:
            from tuxedo.window.art import portraits

            return portraits.medallion(who, self._px(size), self.look)

        self._stamp(self._sprite(("portrait", who, size), make), x, y)

    def figure(self, who: str, mood: Mood, x: float, y: float, height: float) -> None:
        """Someone from a saloon, from the waist up, whose hands lie on a table at a point.

        They are `casekeeper`, `dealer`, `drover` and `singer`. The moods are `calm`, `peering`, `distracted`,
        `pleased`, `sore`, `startled`, `caught`, `angry` and `sly`.
        """

        def make() -> Surface:
            from tuxedo.window.art import westerners

            return westerners.figure(who, mood, self._px(height), self.look)

        self._stamp(self._sprite(("figure", who, mood, height), make), x, y - height / 2)

    # Controls

    def hotspot(
        self,
        name: str,
        box: Box,
        press: Press,
        undo: Press | None = None,
        adjust: Callable[[int], object] | None = None,
        focusable: bool = True,
        radius: float = 10,
        label: str = "",
        role: Role = "control",
        key: str = "",
        value: str = "",
    ) -> bool:
        """Make a box clickable and, in drawing order, focusable. Gives whether it is pointed at.

        `label` says in words what it is, where its `name` does not. Speech also tells the `key` that does the
        same, and a `value`, the part of the label that the player changes, whenever that changes.
        """
        hotspots, target = self._hotspots, Target(role, name)
        hotspots.drawn.append(
            Hotspot(target, label or name, Box(*self._rect(box)), press, undo, adjust, focusable, key, value)
        )
        if target == hotspots.focus:
            self.panel(box.inset(-5), None, "ivory", radius + 5, 3)
        return target in (hotspots.focus, hotspots.hover)

    def button(
        self, label: str, box: Box, press: Press, key: str = "", main: bool = False, off: bool = False
    ) -> None:
        """One that is `off` looks it, but still answers, so that it can say why."""
        lit = self.hotspot(label, box, press, role="button") and not off
        solid = main and not off
        fill: Ink = ("ivory" if lit else "gold") if solid else "faint" if lit else "rail"
        self.panel(box, fill, None if solid else "faint" if off else "gold", 8)
        ink: Ink = "rail" if solid else "muted" if off else "gold"
        key_ink: Ink = "rail" if solid else "muted"
        room = box.w - 14
        if box.h < 60 or not key:
            room -= self.text(key, box.right - 14, box.cy, 18, key_ink, "right") + 16 if key else 0
            lines, y, size = [label], box.cy, 27 if box.h >= 60 else 22
        elif " " in label and self.measure(label, 20, "title", bold=True) > room:
            lines, y, size = label.rsplit(" ", 1), box.cy - 21, 19
            self.text(key, box.cx, box.cy + 22, 17, key_ink, "centre", fit=room)
        else:
            lines, y, size = [label], box.cy - 11, 27
            self.text(key, box.cx, box.cy + 17, 18, key_ink, "centre", fit=room)
        for index, line in enumerate(lines):
            self.text(line, box.x + 7 + room / 2, y + 20 * index, size, ink, "centre", "title", True, room)

    def board(self, box: Box, title: str, fill: Ink = "rail") -> Box:
        """A titled panel. Gives the room inside it."""
        self.panel(box, fill, "dim_gold", 12, opacity=1 if self.look.high_contrast else 0.9)
        self.text(title, box.cx, box.y + 27, 23, "gold", "centre", "title", fit=box.w - 30)
        return Box(box.x + 20, box.y + 52, box.w - 40, box.h - 66)

    def badge(
        self, text: str, x: float, y: float, size: float = 20, ink: Ink = "ivory", fit: float = 900
    ) -> None:
        """A few words on a dark pill, readable over anything."""
        width = min(self.measure(text, size), fit)
        self.panel(Box.around(x, y, width + size * 0.8, size * 1.4), "rail", None, size * 0.7, opacity=0.92)
        self.text(text, x, y, size, ink, "centre", fit=fit)
