"""The dice of a program's picture, drawn again in a page. The transcript holds them as a line of dice faces."""

import re

from markupsafe import Markup, escape

from .wording import safe_text

FACES = "⚀⚁⚂⚃⚄⚅"
PICTURE = re.compile(rf"Picture:((?: [{FACES}])+)$")
PIPS = ("4", "26", "246", "0268", "02468", "012678")  # places on a grid of nine, column by column


def with_pictures(line: str) -> Markup:
    line = safe_text(line)
    if not (found := PICTURE.search(line)):
        return escape(line)
    faces = [FACES.index(face) + 1 for face in found[1].split()]
    dice = "".join(_die(face, left=44 * place) for place, face in enumerate(faces))
    label = f"A picture of dice: {', '.join(map(str, faces))}"
    drawing = f'<svg role="img" aria-label="{label}" width="{44 * len(faces)}" height="44">{dice}</svg>'
    return escape(line[: found.start()]) + Markup(drawing)


def _die(face: int, left: int) -> str:
    places = (divmod(int(place), 3) for place in PIPS[face - 1])
    pips = "".join(f'<circle cx="{left + 11 + 10 * column}" cy="{12 + 10 * row}" r="3.6"/>' for column, row in places)
    return f'<rect x="{left + 1}" y="2" width="40" height="40" rx="6" fill="#fff" stroke="#777"/>{pips}'
