"""Ranks and suits as masks, from the fonts of the Debian packages in fonts.txt."""

import re
import subprocess
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "♣♦♥♠"
_SIZE = 72
_UNLIKE_A_CARD = re.compile("hair|thin|light|_K|_I|_M|D050|Symbols", re.IGNORECASE)


def _output(*command: str) -> list[str]:
    return subprocess.check_output(command, text=True).split()


@cache
def _font_files() -> set[str]:
    packages = Path(__file__).with_name("fonts.txt").read_text().split()
    return {path for path in _output("dpkg", "-L", *packages) if path.endswith((".ttf", ".otf"))}


@cache
def fonts_with(letters: str) -> list[list[str]]:
    """By family, so that one with many weights counts no more than another."""
    charset = " ".join(f"{ord(letter):x}" for letter in letters)
    families: dict[str, list[str]] = {}
    for path in sorted(
        _font_files() & {*_output("fc-list", "-f", "%{file}\n", f":charset={charset}")}
    ):
        if letters == SUITS or not _UNLIKE_A_CARD.search(path):
            # Few decks slant their ranks.
            copies = 1 if re.search("italic|oblique", path, re.IGNORECASE) else 6
            family = ImageFont.truetype(path).getname()[0] or path
            families.setdefault(family, []).extend([path] * copies)
    return list(families.values())


@cache
def glyph(font: str, text: str, weight: int = 0, squeeze: float = 0) -> Image.Image:
    """Cut to its ink. `squeeze` draws the letters closer together."""
    face, mask, x = ImageFont.truetype(font, _SIZE), Image.new("L", (400, 160)), 20.0
    for letter in text:
        ImageDraw.Draw(mask).text((x, 20), letter, 255, face, stroke_width=weight)
        x += face.getlength(letter) * (1 - squeeze) + weight
    return mask.crop(mask.getbbox())
