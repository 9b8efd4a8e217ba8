"""Text as people save it: any common encoding, line ending or stray mark."""

import codecs

# Word processors and phones swap these in; none of them carries a meaning here.
_PLAIN = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys(",;", " ")
    | {"\uff1a": ":"}
)


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def plain_lines(text: str) -> list[str]:
    return [line.strip() for line in text.translate(_PLAIN).splitlines()]
