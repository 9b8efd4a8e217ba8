"""Decks that nobody has printed: each draws its cards in a style of its own."""

from colorsys import hsv_to_rgb
from random import Random

from PIL import Image, ImageDraw

from tools.reader.glyphs import RANKS, SUITS, fonts_with, glyph
from tools.reader.suits import drawn_suits

Colour = tuple[int, int, int]
WIDTH = 120  # of every card, as it is drawn

# For each number: the heights of the pips at the sides, and of those in the middle
_PIPS = {
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: ((0, 0.33, 0.67, 1), (0.5,)),
    10: ((0, 0.33, 0.67, 1), (0.17, 0.83)),
}
_COURT_COLOURS = ("#d22", "#fc2", "#24a", "#111", "#fff", "#fdb", "#eee", "#393")


def colour(random: Random, hue=(0.0, 1.0), saturation=(0.0, 1.0), value=(0.0, 1.0)) -> Colour:
    hsv = random.uniform(*hue) % 1, random.uniform(*saturation), random.uniform(*value)
    red, green, blue = (round(255 * part) for part in hsv_to_rgb(*hsv))
    return red, green, blue


def scribble(image: Image.Image, random: Random, count: int, colours, edge="#222") -> None:
    """Clutter, which stands for a court figure, the pattern of a back, or a wallpaper."""
    draw, (width, height) = ImageDraw.Draw(image), image.size
    for _ in range(count):
        x, y, reach = (
            random.uniform(0, width),
            random.uniform(0, height),
            random.uniform(3, width / 3),
        )
        points = [
            (x + random.gauss(0, reach / 2), y + random.gauss(0, reach / 2)) for _ in range(4)
        ]
        kind, fill = random.randrange(3), random.choice(colours)
        if kind == 0:
            draw.polygon(points, fill, random.choice(colours))
        elif kind == 1:
            draw.line(points, fill, random.randint(1, 3))
        else:
            draw.ellipse((x, y, x + reach / 2, y + random.uniform(3, reach)), fill, edge)


def _inks(random: Random, is_dark: bool) -> list[Colour]:
    """By suit."""
    black = colour(random, saturation=(0, 0.5), value=(0, 0.32))
    red = colour(random, (-0.05, 0.03), (0.65, 1), (0.5, 1))
    kind = random.random()
    if is_dark:
        light = colour(random, saturation=(0, 0.2), value=(0.75, 1))
        return [light, light, light, light] if kind < 0.6 else [light, red, red, light]
    if kind < 0.04:
        return [colour(random, saturation=(0.7, 1), value=(0.3, 0.7)) for _ in SUITS]
    if kind < 0.13:
        club = colour(random, (0.3, 0.65), (0.7, 1), (0.4, 0.8))
        diamond = colour(random, random.choice(((0.05, 0.1), (0.58, 0.66))), (0.8, 1), (0.6, 0.95))
        return [club, diamond, red, black]
    return [black, red, red, black]


class Deck:
    def __init__(self, random: Random) -> None:
        self._random, between, any_of = random, random.uniform, random.choice
        self.height = round(WIDTH * between(1.28, 1.62))
        self._font = any_of(any_of(fonts_with("AJQK0123456789")))
        self._weight, self._squeeze = any_of((0, 0, 0, 1, 2, 3)), any_of((0, 0.1, 0.25))
        suit_font, weight = any_of(any_of(fonts_with(SUITS))), any_of((0, 0, 1, 2))
        printed = [glyph(suit_font, suit, weight) for suit in SUITS]
        self._suits = any_of((printed, drawn_suits(random)))

        self.suit_place = any_of((*["below"] * 6, "beside", "right", "right", "both", "none"))
        is_small = self.suit_place in ("below", "none")
        self._is_at_right = random.random() < (0.85 if self.suit_place == "none" else 0.06)
        self._rank_height = WIDTH * (between(0.085, 0.24) if is_small else between(0.13, 0.44))
        self._stretch, self._ten = between(0.55, 1.2), between(0.5, 1)
        self._left, self._top = WIDTH * between(0.015, 0.1), WIDTH * between(0.02, 0.11)
        self._suit_height = self._rank_height * between(0.55, 1.15)
        self._suit_stretch = between(0.75, 1.15)
        self._gap, self._has_two_indices = WIDTH * between(0.005, 0.05), random.random() < 0.2

        self._body = any_of(("pips", "pips", "suit", "suit", "picture", "rank"))
        if self.suit_place == "none" or (is_small and random.random() < 0.8):
            self._body = "pips"
        self._pip, self._pip_x = WIDTH * between(0.13, 0.32), WIDTH * between(0.26, 0.36)
        self._body_top = WIDTH * between(0.05, 0.22) if is_small else self.strip * between(0.7, 1)
        self._is_framed = random.random() < 0.55

        is_dark = random.random() < 0.04
        self._inks = _inks(random, is_dark)
        paper = colour(
            random, (0.05, 0.2), (0, any_of((0, 0, 0.05, 0.3))), (any_of((0.8, 0.97)), 1)
        )
        self._paper = self._blank(colour(random, (0, 0), (0, 0), (0, 0.25)) if is_dark else paper)
        self._red_paper = self._paper
        if is_dark and self._inks[0] == self._inks[1]:
            self._red_paper = self._blank(colour(random, (0, 0), (0.8, 1), (0.3, 0.6)))
        self.back = self._patterned()

    @property
    def strip(self) -> float:
        """How much of a card must show for its rank to be read."""
        return self._top + self._rank_height + 2

    @property
    def sliver(self) -> float:
        if self._is_at_right:
            return WIDTH
        return self._left + min(self._rank_height * self._stretch * 1.2, WIDTH * 0.45) + 3

    def _blank(self, paper: Colour) -> Image.Image:
        random = self._random
        card = Image.new("RGB", (WIDTH, self.height), paper)
        shade = Image.linear_gradient("L").rotate(random.choice((0, 90, 180))).resize(card.size)
        depth = random.choice((0, 0, 0.1, 0.25))
        card.paste(
            colour(random, saturation=(0, 0.3), value=(0.4, 0.8)),
            mask=shade.point(lambda v: v * depth),
        )
        box, radius = (0, 0, WIDTH - 1, self.height - 1), WIDTH * random.uniform(0.01, 0.13)
        if random.random() < 0.25:  # a watermark, or a frame
            shift = random.choice((-22, 18))
            faint = tuple(min(255, max(0, part + shift)) for part in paper)
            scribble(card, random, random.choice((0, 25)), [faint, paper], edge=paper)
            inset = random.randint(4, 22)
            frame = inset, inset, WIDTH - inset, self.height - inset
            ImageDraw.Draw(card).rectangle(frame, None, random.choice((None, colour(random))))
        edge = colour(random, saturation=(0, 0.3), value=(0, 0.92))
        ImageDraw.Draw(card).rounded_rectangle(
            box, radius, None, edge, random.choice((1, 1, 1, 2, 2, 3))
        )
        outline = Image.new("L", card.size)
        ImageDraw.Draw(outline).rounded_rectangle(box, radius, 255)
        card.putalpha(outline)
        return card

    def _patterned(self) -> Image.Image:
        random, back = self._random, self._paper.copy()
        margin = random.choice((1, 2, 3, 5, 8, 11))
        ground = colour(random, saturation=(0.2, 1), value=(0.15, 0.95))
        inside = Image.new("RGB", (WIDTH - 2 * margin, self.height - 2 * margin), ground)
        tile = Image.new("RGB", (random.choice((4, 8, 14, 30, 120)),) * 2, ground)
        if random.random() < 0.85:
            scribble(tile, random, tile.width // 3 + 1, (colour(random), "#eee", ground))
        for x in range(0, inside.width, tile.width):
            for y in range(0, inside.height, tile.height):
                inside.paste(tile, (x, y))
        back.paste(inside, (margin, margin))
        back.putalpha(self._paper.getchannel("A"))
        return back

    def face(self, card: int) -> Image.Image:
        """`card` is four times its rank from 0, and its suit."""
        rank, suit = divmod(card, 4)
        face = (self._red_paper if suit in (1, 2) else self._paper).copy()
        ink = Image.new("L", face.size)
        self._index(ink, rank, suit)
        if self._random.random() < 0.8:
            ink.paste(255, mask=ink.rotate(180))
        self._middle(face, ink, rank + 1, suit)
        face.paste((*self._inks[suit], 255), mask=ink)
        return face

    def _suit(self, suit: int, height: float) -> Image.Image:
        mask = self._suits[suit]
        width = height * self._suit_stretch * mask.width / mask.height
        return mask.resize((max(3, round(width)), max(3, round(height))), Image.Resampling.BILINEAR)

    def _rank(self, rank: int, height: float) -> Image.Image:
        mask = glyph(self._font, RANKS[rank], self._weight, self._squeeze)
        scale = height / glyph(self._font, "K", self._weight).height
        width = mask.width * scale * self._stretch * (self._ten if RANKS[rank] == "10" else 1)
        size = (
            round(min(max(width, 3), WIDTH * 0.55)),
            round(min(mask.height * scale, height * 1.2)),
        )
        return mask.resize(size, Image.Resampling.BILINEAR)

    def _index(self, ink: Image.Image, rank: int, suit: int) -> None:
        letter, sign = self._rank(rank, self._rank_height), self._suit(suit, self._suit_height)
        left, top, level = self._left, self._top, self._top + (self._rank_height - sign.height) / 2
        marks = [(letter, left, top)]
        if self.suit_place in ("below", "both"):
            x = max(2, left + (letter.width - sign.width) / 2)
            marks.append((sign, x, top + letter.height + self._gap))
        if self.suit_place == "beside":
            marks.append((sign, left + letter.width + self._gap, level))
        elif self.suit_place in ("right", "both"):
            marks.append((sign, WIDTH - left - sign.width, level))
        elif self.suit_place == "none":
            if rank == 0:
                marks.append((sign, WIDTH - left - sign.width, level))
        elif self._has_two_indices:
            marks += [(mask, WIDTH - x - mask.width, y) for mask, x, y in marks]
        for mask, x, y in marks:
            along = WIDTH - x - mask.width if self._is_at_right else x
            ink.paste(255, (round(along), round(y)), mask)

    def _middle(self, face: Image.Image, ink: Image.Image, rank: int, suit: int) -> None:
        def centred(mask: Image.Image, x: float, y: float) -> None:
            ink.paste(255, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

        random, top, pip = self._random, self._body_top, self._suit(suit, self._pip)
        left = self._left + self._suit_height * random.uniform(0.7, 1.1)
        if rank > 10 or self._body == "picture":
            left = min(left, 0.3 * WIDTH) if self.suit_place in ("below", "both", "none") else 6
            box = round(left), round(top), round(WIDTH - left), self.height - random.randint(5, 25)
            figure = face.crop(box)
            colours = (
                _COURT_COLOURS if random.random() < 0.7 else [colour(random) for _ in range(4)]
            )
            scribble(figure, random, random.randint(15, 60), colours)
            if self._is_framed:
                ImageDraw.Draw(figure).rectangle(
                    (0, 0, figure.width - 1, figure.height - 1), None, colours[2]
                )
            if self.suit_place in ("below", "none") and self._body == "pips":
                x = random.choice(
                    (2, 2, 2, (figure.width - pip.width) // 2, figure.width - pip.width - 2)
                )
                figure.paste(
                    face.crop(
                        (box[0] + x, box[1] + 2, box[0] + x + pip.width, box[1] + 4 + pip.height)
                    ),
                    (x, 2),
                )
                ink.paste(255, (box[0] + x, box[1] + 3), pip)
            face.paste(figure, box)
        elif self._body == "pips" and rank > 1:
            first, last = top + pip.height / 2, self.height - top - pip.height / 2
            sides, middle = _PIPS[rank]
            for x, heights in (
                (self._pip_x, sides),
                (WIDTH - self._pip_x, sides),
                (WIDTH / 2, middle),
            ):
                for along in heights:
                    centred(pip.rotate(180 * (along > 0.5)), x, first + along * (last - first))
        else:
            size, y = self._pip * 2.8, (self.height + max(top, self.strip)) / 2
            centred(
                self._rank(rank - 1, size) if self._body == "rank" else self._suit(suit, size),
                WIDTH / 2,
                y,
            )
