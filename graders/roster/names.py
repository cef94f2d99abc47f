"""Names as they are compared, and as files are called after them."""

import re
import unicodedata


def slug(text: str) -> str:
    """The words of `text` in lower case and without accents, joined by hyphens."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", "".join(letters)).casefold()))
