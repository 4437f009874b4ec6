"""Writes small PDFs in which every character is half as wide as the font's size."""

import textwrap
import zlib
from typing import NamedTuple


class Text(NamedTuple):
    text: str
    x: float = 50
    y: float = 700
    size: float = 10
    bold: bool = False
    before: str = ""
    """Operators that set a colour or turn the page."""


PICTURE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def column(*paragraphs, x=50, y=700, width=60, size=10):
    """Wrapped lines, with half a line between paragraphs."""
    lines = []
    for paragraph in paragraphs:
        for line in textwrap.wrap(paragraph, width) if isinstance(paragraph, str) else paragraph:
            lines.append(Text(line, x, y, size))
            y -= 1.2 * size
        y -= 0.6 * size
    return lines


def pdf(*pages, title=None, encrypted=False, font_name="Plain", annotations=""):
    """Each page is a list of Text and of raw operators."""
    letters = {letter for page in pages for item in page if isinstance(item, Text) for letter in item.text}
    others = sorted(letter for letter in letters if not letter.isascii())
    codes = {chr(code): code for code in range(32, 127)} | {letter: 128 + n for n, letter in enumerate(others)}
    meanings = "".join(f"1 beginbfchar <{n:02x}> <{ord(letter):04x}> endbfchar\n" for letter, n in codes.items())
    font = f"/Type /Font /Subtype /Type1 /FirstChar 32 /LastChar 255 /Widths [{'500 ' * 224}] /ToUnicode 5 0 R"
    glyphs = f"/Encoding << /BaseEncoding /WinAnsiEncoding /Differences [128 {'/n ' * 128}] >>"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{''.join(f'{8 + 2 * n} 0 R ' for n in range(len(pages)))}] >>",
        f"<< {font} {glyphs} /BaseFont /{font_name} >>",
        f"<< {font} {glyphs} /BaseFont /Plain-Bold >>",
        _stream(f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{meanings}endcmap"),
        f"<< /Title ({title or ''}) >>",
        f"<< /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >>",
    ]
    for page in pages:
        fonts = "/Resources << /Font << /F0 3 0 R /F1 4 0 R >> >>"
        entries = f"/MediaBox [0 0 600 800] {fonts} /Annots [{annotations}]"
        objects += [
            f"<< /Type /Page /Parent 2 0 R {entries} /Contents {len(objects) + 2} 0 R >>",
            _stream("\n".join(_drawn(item, codes) if isinstance(item, Text) else item for item in page)),
        ]
    return _file(objects, "/Encrypt 7 0 R /ID [<00> <00>]" if encrypted else "")


def _drawn(item, codes):
    shown = bytes(codes[letter] for letter in item.text).hex()
    return f"q {item.before} BT /F{item.bold:d} {item.size} Tf {item.x:.2f} {item.y:.2f} Td <{shown}> Tj ET Q"


def _stream(content):
    packed = zlib.compress(content.encode()).decode("latin-1")
    return f"<< /Length {len(packed)} /Filter /FlateDecode >>\nstream\n{packed}\nendstream"


def _file(objects, trailer):
    parts, places = ["%PDF-1.4\n"], [9]
    for number, body in enumerate(objects, 1):
        parts.append(f"{number} 0 obj\n{body}\nendobj\n")
        places.append(places[-1] + len(parts[-1]))
    parts.append(f"xref\n0 {len(places)}\n0000000000 65535 f \n")
    parts += [f"{place:010} 00000 n \n" for place in places[:-1]]
    parts.append(f"trailer\n<< /Size {len(places)} /Root 1 0 R /Info 6 0 R {trailer} >>\n")
    return "".join([*parts, f"startxref\n{places[-1]}\n%%EOF\n"]).encode("latin-1")
