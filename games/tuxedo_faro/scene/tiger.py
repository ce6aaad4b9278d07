"""The sign of the tiger, which told a passer-by that a house kept a faro bank."""

from tuxedo.window.kit import Box, Canvas, Ink

SIGN = Box(872, 100, 164, 204)

_BOARD = "M4,72A78,69 0 0 1 160,72V188Q148,188 148,200H16Q16,188 4,188Z"
_BEAD = "M10,72A72,63 0 0 1 154,72V183Q145,185 143,194H21Q19,185 10,183Z"
_SCROLL = "M0,146Q82,134 164,146L158,168L164,190Q82,178 0,190L6,168Z"

# The right half of the head, from the back forwards, about the bridge of the nose.
_HALF: tuple[tuple[Ink, str], ...] = (
    ("black", "M27,-48C31,-69 57,-74 64,-58C68,-46 62,-33 52,-26Z"),
    ("ivory", "M35,-48C39,-63 54,-66 58,-55C60,-48 57,-40 52,-34Z"),
    ("black", "M39,-44L45,-56L47,-50L54,-54L50,-36Z"),
    (
        "black",
        "M-1,-57C20,-58 38,-53 50,-40Q67,-20 73,9L68,8L74,27L66,24L67,44L58,39L54,58L46,51L37,67L30,61"
        "Q22,78 -1,78Z",
    ),
    (
        "ivory",
        "M-1,-40L48,-36Q64,-16 69,5L63,3L69,22L62,19L64,38L55,33L52,52L44,45L36,61L29,55Q21,75 -1,75Z",
    ),
    ("copper", "M-1,-54C18,-55 36,-50 47,-38C55,-27 58,-14 55,-2C50,14 42,24 32,31L24,16L-1,20Z"),
    ("gold", "M-1,-20C5,-16 6,0 11,13L-1,15Z"),
    ("ivory", "M11,-13C11,-26 21,-34 34,-29C43,-22 41,-7 31,-1C23,2 14,-4 11,-13Z"),
    ("black", "M8,-14L13,-13Q24,-21 41,-23L46,-19L38,-18C35,-8 26,-4 17,-8L14,4L11,-7Z"),
    ("gold", "M17,-11.5Q24,-16.5 34.5,-18C32,-10 24,-7 17,-11.5Z"),
    ("black", "M22,-16H28Q28,-10.5 25,-10.5Q22,-10.5 22,-16Z"),
    ("black", "M-1,28L27,31C27,48 21,67 -1,67Z"),
    ("red", "M-1,47C6,42 13,45 12,53C11,60 6,62 -1,62Z"),
    ("ivory", "M13,36L22,35Q22,46 17,53ZM11,63L15,54L18,59ZM1,33L10,36L9,41L1,39Z"),
    ("black", "M-1,20L12,11C26,10 35,23 32,34C27,43 9,41 -1,33Z"),
    ("ivory", "M1,23L13,12C24,11 33,23 30,32C26,40 9,38 1,30Z"),
    ("black", "M-1,11L13,9C15,16 6,19 -1,26ZM11,25L27,21L12,27ZM11,30L28,27L12,32Z"),
    ("red", "M-1,12.5L9,11.5Q5,15 -1,21Z"),
    (
        "black",
        "M-1,-53L2,-53L1,-22L-1,-22ZM-1,-46Q12,-53 27,-47Q12,-47 -1,-41ZM-1,-36Q10,-44 22,-39Q10,-38 -1,-32Z"
        "M-1,-27Q6,-33 13,-31Q6,-28 -1,-23ZM16,-22Q21,-31 32,-27Q22,-26 16,-22Z"
        "M28,-42Q46,-38 52,-20Q42,-34 28,-42ZM52,-30Q66,-4 54,18Q58,-6 52,-30Z"
        "M44,-15Q56,8 38,32Q49,8 44,-15ZM22,5Q34,7 40,-4Q39,14 22,5Z"
        "M58,14Q56,34 35,48Q50,32 58,14Z",
    ),
    ("ivory", "M28,25Q52,18 76,30Q52,20.5 28,26.5ZM28,30Q52,28 70,46Q51,30.5 28,31.5Z"),
)


def draw(canvas: Canvas) -> None:
    red, gold, black = canvas.colour("red"), canvas.colour("gold"), canvas.colour("black")
    half = "".join(f'<path d="{outline}" fill="{canvas.colour(ink)}"/>' for ink, outline in _HALF)
    canvas.shape(
        SIGN,
        f'<path d="{_BOARD}" fill="{black}" stroke="{gold}" stroke-width="3"/>'
        f'<path d="{_BEAD}" fill="{red}" fill-opacity=".7" stroke="{gold}"/>'
        f'<path d="{_SCROLL}" fill="{black}" stroke="{gold}" stroke-width="1.5"/>'
        f'<g transform="translate(82,79) scale(.83)">{half}<g transform="scale(-1,1)">{half}</g></g>',
    )
    canvas.text("The Tiger", SIGN.cx, SIGN.y + 164, 25, "gold", "centre", "title")
