import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.terminal.screen import plain_text
from croupier.terminal.wire import MOST_VALUES_A_REQUEST, parse_request

PIECES = st.sampled_from([b"\x1b", b"[", b"]", b"2J", b"31m", b"\x08", b"\r", b"\n", b"\x07", b"\xe2\x99", b"a"])
WORDS = st.sampled_from(["int", "raw", "unit", "order"]) | st.text(max_size=5)
NUMBERS = st.lists(st.integers(-3, 9) | st.integers(), max_size=4).map(lambda numbers: " ".join(map(str, numbers)))


@given(st.lists(PIECES | st.binary(max_size=8)).map(b"".join))
def test_any_output_becomes_text_with_no_control_codes(output):
    text = plain_text(output)
    assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", text)
    assert plain_text(text.encode()) == text


@pytest.mark.parametrize(
    ("output", "text"),
    [
        (b"\x1b[1;31m6\x1b[0m", "6"),
        (b"one\x1b[2Jtwo", "one\ntwo"),
        (b"a\r\nb\rc", "a\nb\nc"),
        (b"12\x08\x0834", "34"),
        (b"\x1b]0;title\x07K\x03", "K♥"),
        (b"\xc9\xcd", "╔═"),
    ],
)
def test_what_a_person_would_have_seen(output, text):
    assert plain_text(output) == text


@given(WORDS, NUMBERS | st.text())
def test_any_line_gives_a_request_that_can_be_answered_or_none(word, rest):
    if request := parse_request(word, rest):
        assert request.kind == word
        assert 0 <= request.amount <= MOST_VALUES_A_REQUEST
        assert request.size >= (request.amount if word == "order" else 1)


def test_sound_and_unsound_requests():
    assert parse_request("int", "1 6 2") == ("int", 1, 6, 2)
    assert parse_request("order", "52 5") == ("order", 0, 51, 5)
    assert [parse_request("int", rest) for rest in ("6 1 2", "1 6", "1 6 -1", "1 six 1")] == [None] * 4
