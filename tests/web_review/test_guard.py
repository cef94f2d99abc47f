"""Whom the server answers."""

import http.client
import re
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from support.classes import pdf_saying

SVG = '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'


@pytest.fixture
def ask(graded, serve):
    graded({"al/f.py": "#", "al/manual.pdf": pdf_saying("Hello"), "al/x.svg": SVG, "bo/f.py": "# b"})
    link = urlsplit(serve().link)

    def send(path, form=None, **headers):
        connection = http.client.HTTPConnection(link.netloc, timeout=120)
        headers = {"Cookie": "croupier-marker=Kim", "Content-Type": "application/x-www-form-urlencoded"} | headers
        address = path if path.startswith("/") else link.path + path
        connection.request("POST" if form else "GET", address, form and urlencode(form), headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    send.port, send.secret = link.port, link.path.strip("/")
    return send


def test_only_the_link_on_its_own_host_and_origin_is_answered(ask, out):
    change = ("students/al/adjustment", {"adjustment": "5", "reason": "Asked for."})
    before = (out / "overrides.toml").read_bytes()
    for path in (
        "/",
        "/students/al",
        f"/{ask.secret[:-1]}/",
        f"/{ask.secret}x/",
        "/static/keys.js",
        "/files/x/al/0",
        "/%C3%A9/",
    ):
        assert (ask(path).status, ask(path, change[1]).status) == (403, 403)
        assert ask.secret not in ask(path).text
    for headers in (
        {"Host": f"example.edu:{ask.port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://example.edu"},
        {"Origin": f"http://127.0.0.1:{ask.port + 1}"},
        {"Origin": "null"},
    ):
        assert (ask("", **headers).status, ask(*change, **headers).status) == (403, 403)
    assert (out / "overrides.toml").read_bytes() == before
    assert ask("", Host=f"localhost:{ask.port}").status == 200
    assert ask(*change, Origin=f"http://127.0.0.1:{ask.port}").status == 303
    assert "Asked for." in (out / "overrides.toml").read_text()
    listening = [line.split()[1] for line in Path("/proc/net/tcp").read_text().splitlines() if line.split()[3] == "0A"]
    assert [address for address in listening if address.endswith(f":{ask.port:04X}")] == [f"0100007F:{ask.port:04X}"]


def test_a_students_file_is_never_a_page_and_its_address_opens_nothing_else(ask):
    address = re.search(r'<iframe src="([^"#]+)', ask("students/al?item=manual").text)[1]
    assert ask.secret not in address
    assert ask(address).getheader("Content-Type") == "application/pdf"
    assert [ask(other).status for other in (address.replace("/al/", "/bo/"), address[:-1] + "0")] == [403, 403]
    svg = ask("dashboard/programs/al/x.svg")
    assert (svg.text, svg.getheader("Content-Type")) == (SVG, "text/plain; charset=utf-8")
    assert "sandbox" in svg.getheader("Content-Security-Policy")
    for path in (
        "overrides.toml",
        ".croupier/roster.json",
        "reports/../programs/al/x.svg",
        "reports/%2e%2e/grades.csv",
    ):
        assert ask(f"dashboard/{path}").status == 404
    assert "reports/al.html" in ask("dashboard/index.html").text


def test_bad_input_is_named_and_what_was_typed_is_offered_again(ask, out):
    seen = re.search(r'name="seen" value="(\w+)"', ask("students/al?item=manual").text)[1]
    form = {"checks": "manual", "seen": seen, "ruling": "points", "comment": "My long comment"}
    for points, cause in (
        ("11", "from 0 to 10"),
        ("2.3", "half"),
        ("many", "not a number"),
        ("nan", "half"),
        ("", "Give"),
    ):
        refusal = ask("students/al/decision", form | {"points-manual": points})
        assert (refusal.status, cause in refusal.text, "My long comment" in refusal.text) == (400, True, True)
    assert "needs a reason" in ask("students/al/adjustment", {"adjustment": "1", "reason": " "}).text
    assert "digits from 1 to 6" in ask("students/al/game", {"dice": "7"}).text
    assert [ask(path).status for path in ("students/nobody", "students/al/files/9")] == [404, 404]
    assert "\n[[" not in (out / "overrides.toml").read_text()
    assert ask("students/al/decision", form | {"points-manual": "7,5"}).status == 303
