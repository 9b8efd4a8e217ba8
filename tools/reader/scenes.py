"""Corners of tables, as a screenshot would show them, cut into samples for both networks."""

import json
from functools import cache
from io import BytesIO
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance

from tools.reader import OWN_SCREENSHOTS
from tools.reader.decks import WIDTH, Deck, colour, scribble
from tools.reader.glyphs import RANKS, SUITS, fonts_with, glyph

# web/js/reader/ cuts its pictures by the same measures.
FINDER_WIDTH, FINDER_STRIDE = 48, 4  # pixels: of a card, and of a cell of the finder's answer
ANCHOR = 0.15  # in card widths from a card's corner: the point that the finder marks
SPREAD = 0.9  # of the heat round that point
CROP, CROP_WIDTH, CROP_MARGIN = (96, 56), 88, 0.05

_NAMES = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
_OWN_SHARE = 0.13  # of the scenes
_SCENE = 4 * WIDTH
_PATCH = 128  # pixels of a finder's sample
_FILTERS = (Image.Resampling.BILINEAR, Image.Resampling.BOX, Image.Resampling.LANCZOS)


class Laid(NamedTuple):
    x: float
    y: float
    card: int | None  # None is face down
    is_marked: bool = True  # not if it is squared up under another, or a back behind a back
    size: float = 1  # beside the others


def _columns(deck: Deck, random: Random) -> list[Laid]:
    pitch, laid = WIDTH * random.uniform(1.01, 1.45), []
    back_step, top = WIDTH * random.uniform(0.04, 0.3), random.uniform(-60, 150)
    step, has_backs = (
        deck.strip * random.uniform(0.85, 1.1) + WIDTH * random.uniform(0, 0.5) ** 2 * 1.3,
        random.random() < 0.6,
    )
    left = random.uniform(-30, 50)
    for number in range(4):
        x, y = left + number * pitch, top
        for index in range(random.randint(0, 6) if has_backs else 0):
            laid.append(Laid(x, y, None, index == 0))
            y += back_step
        for _ in range(random.choice((1, 1, 2, 3, 5, 7, 9))):
            laid.append(Laid(x, y, random.randrange(52)))
            y += max(step, 0.15 * WIDTH)
    return laid


def _peaks(deck: Deck, random: Random) -> list[Laid]:
    pitch, step = (
        WIDTH * random.uniform(1, 1.3),
        max(deck.strip, deck.height * random.uniform(0.2, 0.6)),
    )
    first_up, top = random.choice((0, 0, 2, 3)), random.uniform(0, 80)
    return [
        Laid(
            10 + (index - row % 2 / 2) * pitch,
            top + row * step,
            random.randrange(52) if row >= first_up else None,
        )
        for row in range(4)
        for index in range(4)
        if random.random() < 0.85
    ]


def _side_piles(deck: Deck, random: Random) -> list[Laid]:
    """Stacks and fans."""
    laid = []
    for y in (random.uniform(10, 40), deck.height + random.uniform(60, 100)):
        x = random.uniform(0, 60)
        while x < _SCENE:
            is_down, dx, dy = random.random() < 0.25, random.uniform(0, 2), random.uniform(-1, 1.5)
            for under in range(random.choice((0, 0, 2, 4)), 0, -1):
                laid.append(
                    Laid(
                        x - under * dx,
                        y - under * dy,
                        None if is_down else random.randrange(52),
                        False,
                    )
                )
            step = max(deck.sliver + random.uniform(0, 20), 0.17 * WIDTH)
            for index in range(random.choice((1, 1, 3))):
                x += step * (index > 0)
                laid.append(Laid(x, y, None if is_down else random.randrange(52)))
            x += WIDTH * random.uniform(1.05, 1.8)
    return laid


def _felt(deck: Deck, random: Random) -> Image.Image:
    """With empty places, and an app's words and buttons."""
    hue = random.choice(((0.25, 0.45), (0, 1)))
    ground = colour(random, hue, (0.1, 1), (0.05, random.choice((0.6, 0.6, 0.95))))
    noise = np.random.default_rng(random.getrandbits(32)).normal(
        0, random.choice((0, 3, 12)), (*[random.choice((4, 60, 240))] * 2, 1)
    )
    felt = Image.fromarray((noise + ground).clip(0, 255).astype(np.uint8)).resize((_SCENE, _SCENE))
    if random.random() < 0.15:
        scribble(felt, random, 40, [colour(random) for _ in range(4)])
    draw, font = ImageDraw.Draw(felt), random.choice(random.choice(fonts_with(SUITS)))
    for _ in range(random.randint(0, 5)):
        x, y, ink = random.randint(-40, _SCENE), random.randint(-40, _SCENE), colour(random)
        if random.random() < 0.5:
            tint = random.choice(
                (None, tuple(round(part * random.uniform(0.6, 1.2)) for part in ground))
            )
            draw.rounded_rectangle(
                (x, y, x + WIDTH, y + deck.height), 8, tint, ink, random.randint(1, 4)
            )
            felt.paste(ink, (x + 35, y + 50), glyph(font, random.choice(("A", "K", *SUITS))))
        else:
            box = x, y, x + random.randint(60, 500), y + random.randint(30, 90)
            draw.rounded_rectangle(
                box, random.randint(0, 20), random.choice((None, "#eee", "#fff", "#222"))
            )
            words = glyph(
                font, random.choice((*RANKS, "Score", "Undo", "0:42", "Game", "Hint", "Move 7♠"))
            )
            felt.paste(
                colour(random, value=(0, 0.5)), (x + 12, y + 10), words.reduce(random.randint(2, 4))
            )
    return felt


def _picture(deck: Deck, laid: list[Laid], random: Random) -> Image.Image:
    table, shadow = _felt(deck, random), deck.back.getchannel("A").point(lambda v: v // 4)
    fall = random.choice(((0, 0), (0, -2), (2, 2), (-1, -1), (3, 4)))
    dims = random.random() < 0.2
    for x, y, card, *_ in laid:
        if y < _SCENE:
            image = deck.back if card is None else deck.face(card)
            if dims and random.random() < 0.6:
                image = ImageEnhance.Brightness(image).enhance(random.uniform(0.6, 0.88))
            table.paste("#000", (round(x) + fall[0], round(y) + fall[1]), shadow)
            table.paste(image, (round(x), round(y)), image)
    smallest = min(1, max(0.28, 12 / deck.strip))
    return _degraded(table, round(_SCENE * min(1, random.uniform(smallest, 1.15))), random)


def _degraded(table: Image.Image, side: int, random: Random) -> Image.Image:
    """At this size, and often as a JPEG."""
    table = table.resize((side, side), random.choice(_FILTERS))
    if random.random() < 0.5:
        table.save(file := BytesIO(), "JPEG", quality=random.randint(35, 95))
        table = Image.open(file)
    return table


def _cut(
    table: Image.Image, left: float, top: float, zoom: float, size, random: Random
) -> Image.Image:
    """`zoom` is from the scene's own measure."""
    unit, pad = table.width / _SCENE, 20
    box = [unit * value for value in (left, top, left + size[0] / zoom, top + size[1] / zoom)]
    around = table.crop(
        (int(box[0]) - pad, int(box[1]) - pad, int(box[2]) + pad, int(box[3]) + pad)
    )
    inside = [value - int(box[at % 2]) + pad for at, value in enumerate(box)]
    return around.resize(size, random.choice(_FILTERS[::2]), tuple(inside))


def _index_sample(table: Image.Image, card: Laid, later: list[Laid], random: Random) -> np.ndarray:
    """What lies on the card is greyed out, as the reader does it."""
    zoom = CROP_WIDTH / WIDTH / card.size * random.uniform(0.88, 1.05)
    left, top = (at - CROP_MARGIN * WIDTH * card.size + random.gauss(0, 1.8) for at in card[:2])
    crop = _cut(table, left, top, zoom, CROP, random)
    for other in later:
        x, y = (
            (at - origin + random.gauss(0, 1.2)) * zoom
            for at, origin in zip(other[:2], (left, top), strict=True)
        )
        if other.is_marked and other.card is not None and random.random() < 0.95:
            ImageDraw.Draw(crop).rectangle((x, y, x + CROP_WIDTH, y + CROP_WIDTH), (128,) * 3)
    return np.asarray(crop)


def _finder_sample(
    table: Image.Image, laid: list[Laid], random: Random
) -> tuple[np.ndarray, np.ndarray]:
    """The answer's layers: a face, a back, the offsets in x and y, the log of the scale."""
    scale = float(np.exp(np.clip(random.gauss(0, 0.2), -0.38, 0.5)))
    zoom, cells = FINDER_WIDTH / WIDTH * scale, _PATCH // FINDER_STRIDE
    left, top = (random.uniform(0, _SCENE - _PATCH / zoom) for _ in "xy")
    answer, (ys, xs) = np.zeros((5, cells, cells), np.float16), np.mgrid[:cells, :cells] + 0.5
    for x, y, card, is_marked, size in laid:
        dx = (x + ANCHOR * WIDTH * size - left) * zoom / FINDER_STRIDE - xs
        dy = (y + ANCHOR * WIDTH * size - top) * zoom / FINDER_STRIDE - ys
        heat = np.exp(-(dx**2 + dy**2) / SPREAD) * is_marked
        nearest, layer = heat > answer[:2].max(0), int(card is None)
        answer[layer] = np.maximum(answer[layer], heat)
        answer[2][nearest], answer[3][nearest] = dx[nearest], dy[nearest]
        answer[4][nearest] = np.log(scale * size)
    return np.asarray(_cut(table, left, top, zoom, (_PATCH, _PATCH), random)), answer


@cache
def _own_screenshots() -> list[tuple[Image.Image, list[Laid], float]]:
    """Each with its cards, at the size of those that are drawn here, and the zoom to that."""
    found = []
    for path in sorted(OWN_SCREENSHOTS.glob("*.png")):
        scale, cards = json.loads(path.with_suffix(".json").read_text()).values()
        width = float(np.median([card[4] for card in cards]))
        laid = [
            Laid(
                x * WIDTH / width,
                y * WIDTH / width,
                name and _NAMES.index(name),
                is_marked,
                own / width,
            )
            for x, y, name, is_marked, own in cards
        ]
        found.append(
            (
                Image.open(path).convert("RGB"),
                sorted(laid, key=lambda card: card.y),
                WIDTH / width / scale,
            )
        )
    return found


def _own_scene(random: Random) -> tuple[Image.Image, list[Laid]]:
    """Mostly round a card, and otherwise anywhere."""
    picture, laid, zoom = random.choice(_own_screenshots())
    left, top = (
        at - random.uniform(0, _SCENE - WIDTH)
        for at in random.choice([each for each in laid if each.is_marked])[:2]
    )
    if random.random() < 0.25:
        left, top = (random.uniform(-60, side * zoom - _SCENE + 60) for side in picture.size)
    x, y, side = round(left / zoom), round(top / zoom), round(_SCENE / zoom)
    moved = [card._replace(x=card.x - x * zoom, y=card.y - y * zoom) for card in laid]
    return _degraded(
        picture.crop((x, y, x + side, y + side)), min(side, random.randint(170, 600)), random
    ), moved


def _drawn_scene(random: Random) -> tuple[Image.Image, list[Laid]]:
    deck = Deck(random)
    laid = random.choice((*[_columns] * 4, _peaks, _side_piles))(deck, random)
    return _picture(deck, laid, random), laid


def samples(seed: int) -> tuple[tuple[np.ndarray, np.ndarray], list[tuple[np.ndarray, int]]]:
    """One for the finder, and some for the namer."""
    random = Random(seed)
    table, laid = (_own_scene if random.random() < _OWN_SHARE else _drawn_scene)(random)
    indices = [
        (_index_sample(table, each, laid[at + 1 :], random), each.card)
        for at, each in enumerate(laid)
        if each.card is not None
        and each.is_marked
        and 0 < each.x < _SCENE - WIDTH
        and 0 < each.y < _SCENE - 70
    ]
    return _finder_sample(table, laid, random), indices
