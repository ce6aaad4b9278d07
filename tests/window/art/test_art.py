"""The art is the size asked for, tells things apart in every look, and takes any text."""

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tuxedo.art.markup import plate
from tuxedo.art.palette import CARD_COLOURS, Look, colour
from tuxedo.kit.cards import DECK, JOKER, Card
from tuxedo.window.art import cards, chips, fonts, lettering, portraits, runs, shapes
from tuxedo.window.art.felt import lay

PLAIN, MONO = Look(), Look(mono=True)
LOOKS = [PLAIN, MONO, Look(high_contrast=True, four_colour=True), Look(mono=True, high_contrast=True)]
GOLD, GREEN = "#d9b866", "#14573c"
SITTERS = ("aviatrix", "colonel", "commodore", "curate", "duchess", "heir", "professor", "widow")


def felt(size, hex_colour, look):
    return lay(pygame.Surface(size, depth=32), hex_colour, look)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def all_differ(surfaces):
    drawn = [pixels(surface) for surface in surfaces]
    return len(set(drawn)) == len(drawn)


def contrast(first, second):
    """The WCAG ratio, in which 4.5 is readable."""

    def luminance(shade):
        parts = pygame.Color(shade).normalized[:3]
        linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted(map(luminance, (first, second)))
    return light / dark


@pytest.mark.parametrize("look", LOOKS)
def test_text_is_readable_on_its_grounds(look):
    lit_felt = felt((200, 120), GREEN, look).get_at((100, 53))
    for ink in ("ivory", "muted", "gold", "win", "lose"):
        for ground in ("rail", "panel", "wood"):
            assert contrast(colour(ink, look), colour(ground, look)) >= 4.5
        assert contrast(colour(ink, look), lit_felt) >= 3
    for fill in ("red", "black", "blue", "green"):
        assert contrast(colour("ivory", look), colour(fill, look)) >= 4.5


@pytest.mark.parametrize("width", [1, 7, 51, 150])
def test_art_is_the_size_asked_for(width):
    for card in (JOKER, Card(1, "S"), Card(10, "H"), Card(12, "C")):
        assert cards.face(card, width, PLAIN).size == (width, round(width * cards.ASPECT))
    assert cards.back(width, PLAIN).size == (width, round(width * cards.ASPECT))
    squares = (
        shapes.disc(width, GOLD, GREEN),
        chips.bead(width, GOLD),
        shapes.icon(width),
        chips.chip(25, width, PLAIN, "12.50"),
        chips.check(5, width, PLAIN),
        chips.copper(width, PLAIN),
        portraits.medallion("colonel", width, PLAIN),
        chips.ball(80, width, PLAIN, lit=True),
    )
    assert {square.size for square in squares} == {(width, width)}
    size = (width, 33)
    oblongs = (shapes.sunburst(size, GOLD, 90), shapes.panel(size, 9, GOLD), felt(size, GREEN, PLAIN))
    assert {oblong.size for oblong in oblongs} == {size}
    assert shapes.bow_tie(width, GOLD).width == width


@pytest.mark.parametrize("look", LOOKS)
def test_every_card_is_known_by_its_corner(look):
    assert all_differ(cards.face(card, 50, look).subsurface(0, 0, 12, 24) for card in (*DECK, JOKER))


def test_nothing_touches_the_index():
    for card in DECK:
        face = cards.face(card, 200, PLAIN)
        assert len({tuple(face.get_at((45, y))) for y in range(6, 90)}) == 1, card


@pytest.mark.parametrize("width", [50, 51, 52, 53])
def test_a_double_headed_card_has_no_seam(width):
    face = cards.face(Card(13, "S"), width, PLAIN)
    assert all(face.get_at((width // 2, y)).a == 255 for y in range(1, face.height - 1))


@pytest.mark.parametrize("look", LOOKS)
def test_the_card_colour_shows_on_backs_and_faces(look):
    looks = [look._replace(card_colour=index) for index in range(len(CARD_COLOURS))]
    assert all_differ(cards.back(60, each) for each in looks)
    assert all_differ(cards.face(Card(2, "S"), 60, each) for each in looks)


def test_red_suits_are_hollow_in_monochrome():
    heart, spade = (cards.face(Card(3, suit), 100, MONO) for suit in "HS")
    assert heart.get_at((50, 70)) == heart.get_at((50, 48))
    assert spade.get_at((50, 70)) == pygame.Color(colour("black", MONO))


def test_the_four_colour_deck_has_four_colours():
    def inks(look):
        return {tuple(cards.face(Card(3, suit), 100, look).get_at((50, 72))) for suit in "SHDC"}

    assert (len(inks(PLAIN)), len(inks(Look(four_colour=True)))) == (2, 4)


def test_monochrome_is_one_hue():
    art = [cards.face(card, 40, MONO) for card in (*DECK, JOKER)]
    art += [cards.back(40, MONO), chips.copper(40, MONO), felt((40, 40), GREEN, MONO)]
    art += [chips.check(seat, 40, MONO) for seat in range(6)]
    art += [portraits.medallion(who, 40, MONO) for who in (*SITTERS, "")]
    for surface in art:
        shades = (surface.get_at((x, y)) for x in range(4, 36, 2) for y in range(4, 36, 2))
        assert all(shade.r + 1 >= shade.g >= shade.b - 1 for shade in shades)


@pytest.mark.parametrize("look", LOOKS)
def test_chips_and_checks_all_differ(look):
    session = [chips.chip(value, 40, look) for value in chips.DENOMINATIONS]
    assert all_differ(session + [chips.check(seat, 40, look) for seat in range(6)])


@pytest.mark.parametrize("look", LOOKS)
def test_portraits_are_round_and_all_differ_and_strangers_are_alike(look):
    faces = [portraits.medallion(who, 50, look) for who in (*SITTERS, "stranger")]
    assert all_differ(faces)
    assert pixels(faces[-1]) == pixels(portraits.medallion("", 50, look))
    assert {(face.get_at((4, 45)).a, face.get_at((25, 45)).a) for face in faces} == {(0, 255)}


@pytest.mark.parametrize("diameter", [18, 26, 44, 120])
@pytest.mark.parametrize("cents", [0, 25_00])
def test_a_seats_letter_is_as_large_as_the_smallest_type(diameter, cents, monkeypatch):
    sizes, render = {}, lettering.render

    def noting(text, face, px, *rest, **named):
        sizes.setdefault(text, px)
        return render(text, face, px, *rest, **named)

    monkeypatch.setattr(lettering, "render", noting)
    for seat in range(6):
        chips.stack(cents, diameter, PLAIN, seat)
    assert min(sizes[letter] for letter in "ABCDEF") >= 9


def test_a_long_label_stays_on_the_inlay():
    short, long = (chips.chip(5, 100, PLAIN, label) for label in ("1", "88888"))
    for rim in ((0, 0, 19, 100), (81, 0, 19, 100)):
        assert pixels(short.subsurface(rim)) == pixels(long.subsurface(rim))


@pytest.mark.parametrize(("size", "radius"), [((300, 120), 14), ((200, 40), 20), ((41, 90), 20.5)])
def test_a_stretched_panel_matches_one_drawn_whole(size, radius):
    whole = shapes.svg(plate(size, 1, radius - 1, GREEN, GOLD, 2), size, size)
    stretched = shapes.panel(size, radius, GREEN, GOLD, 2)
    opacities = zip(pixels(whole)[3::4], pixels(stretched)[3::4], strict=True)
    assert max(abs(a - b) for a, b in opacities) <= 8
    assert stretched.get_at((size[0] // 2, size[1] // 2)) == pygame.Color(GREEN)


def test_a_panel_can_be_translucent_under_a_solid_line():
    panel = shapes.panel((90, 60), 8, GREEN, GOLD, 2, fill_alpha=128)
    assert panel.get_at((45, 30)).a == pytest.approx(128, abs=2)
    assert panel.get_at((45, 0)).a == 255


def test_felt_is_brightest_in_the_middle_and_whole_to_its_edges():
    table = felt((640, 360), GREEN, PLAIN)
    assert table.get_at((320, 160)).g > table.get_at((0, 0)).g + 20
    assert table.get_at((320, 359)).g == pytest.approx(table.get_at((320, 350)).g, abs=9)


def test_a_shadow_surrounds_its_card_and_fades_out():
    shadow = cards.shadow(100)
    assert shadow.width > 100 and shadow.height > 140
    assert shadow.get_at((shadow.width // 2, shadow.height - 1)).a <= 2


@settings(deadline=None, max_examples=60)
@given(st.text(st.characters(), max_size=8), st.sampled_from(["body", "title"]), st.booleans())
@example("", "body", True)
@example("\0\ud800\u200b\u200d\n", "body", False)
@example("\u0301", "title", True)
@example("Жанна Ωμέγα 山田 محمد שרה हिन्दी 🎲", "title", True)
def test_any_text_is_drawn_at_its_measured_width_and_the_line_height(text, face, bold):
    line = lettering.render(text, face, 20, GOLD, bold)
    assert line.size == (lettering.width(text, face, 20, bold), lettering.render("H", face, 20, GOLD).height)


@pytest.mark.parametrize("face", ["body", "title"])
def test_bold_is_heavier_and_both_weights_centre_on_the_middle(face):
    regular, bold = (lettering.render("H", face, 60, GOLD, weight) for weight in (False, True))
    assert sum(pixels(bold)[3::4]) > 1.25 * sum(pixels(regular)[3::4])
    for line in (regular, bold):
        assert line.get_bounding_rect().centery == pytest.approx(lettering.middle(face, 60), abs=1)


def test_right_to_left_words_are_ordered_within_a_left_to_right_line():
    drawn = [run for run in runs.split("to שרה 12 לוי now", "body") if run.text.strip()]
    assert [run.text.strip() for run in drawn] == ["to", "לוי", "12", "שרה", "now"]
    assert [run.right_to_left for run in drawn] == [False, True, False, True, False]


@pytest.mark.parametrize("face", ["body", "title"])
def test_both_house_faces_have_the_everyday_characters(face):
    assert {fonts.file_for(character, face) for character in runs.EVERYDAY} == {fonts.house_file(face)}
