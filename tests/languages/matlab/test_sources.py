import contextlib
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.errors import CroupierError
from croupier.languages.base import Source, UnsupportedError
from croupier.languages.matlab.gathering import main_first
from croupier.languages.matlab.linking import BadFileError, link
from croupier.languages.matlab.live_scripts import MOST_DOCUMENT_BYTES, WORD, mlx_code


def live_script(document, member="matlab/document.xml"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, document)
    return data.getvalue()


def paragraph(style, text):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t><![CDATA[{text}]]></w:t></w:r></w:p>'


def test_a_live_scripts_text_becomes_comments():
    body = paragraph("title", "War, by Al") + paragraph("code", "x = 1 < 2;\ndisp(x)")
    document = f'<w:document xmlns:w="{WORD.strip("{}")}"><w:body>{body}</w:body></w:document>'
    assert mlx_code(live_script(document)) == "% War, by Al\nx = 1 < 2;\ndisp(x)\n"


@pytest.mark.parametrize(
    "data",
    [b"x = 1", live_script("<a>"), live_script("<a/>", "other.xml"), live_script("<!DOCTYPE a []><a/>")],
    ids=["no zip", "broken xml", "no document", "entities"],
)
def test_a_damaged_live_script_is_refused(data):
    with pytest.raises(CroupierError, match="damaged"):
        mlx_code(data)


def test_a_huge_live_script_is_refused():
    with pytest.raises(CroupierError, match="over 8 MB"):
        mlx_code(live_script(" " * (MOST_DOCUMENT_BYTES + 1)))


@pytest.mark.parametrize(
    "files",
    [
        {"main.m": "setup", "setup.m": "x = 1; y = 2; % see main\ndisp('main menu')"},
        {"main.m": "run('rules.m')", "rules.m": "disp(1); disp(2); disp(3); main = 1;"},
        {"main.m": "function main\nroll(2);", "roll.m": "function d = roll(n)\nd = randi(6, 1, n);"},
        {"main.m": "function main()\nx = 1;", "spare.m": "function spare(n)\ndisp(n); disp(n);"},
        {"main.m": "x = 1;", "Card.m": "classdef Card\nend"},
    ],
)
def test_the_program_comes_first(files):
    sources = [Source(*file) for file in reversed(files.items())]
    assert main_first(sources) == sources[::-1]


PIECES = """if else end for function classdef properties methods arguments switch case try catch global x disp fprintf
    1 1. ' " 'a' "%d" ( ) [ ] { } @ = == + - ~ : . , ; ... % %{ %} &&"""


@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", "\n", "\n"])).map("".join))
def test_any_text_is_translated_line_for_line_or_refused(text):
    with contextlib.suppress(BadFileError, UnsupportedError):
        for code in link([Source("game.m", text)]).files.values():
            assert code.count("\n") <= text.count("\n") + 1
