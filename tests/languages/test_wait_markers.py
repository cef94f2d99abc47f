"""Where there is no /proc, the grader knows of a wait only from the shim."""

import pytest

from support.languages import shown

PROGRAMS = {
    "a.c": 'main() { int n; char s[9]; scanf("%d", &n); fflush(stdin); gets(s); printf("%d%s%c", n, s, getch()); }',
    "a.cpp": "int main() { int n; std::string s; std::ios::sync_with_stdio(0); std::cin >> n >> s;"
    "std::cout << n << s << (char)getch(); }",
    "a.py": "import sys, msvcrt\nprint(input(), sys.stdin.readline()[0], msvcrt.getwch(), sep='', end='')",
}


@pytest.mark.needs("gcc", "g++")
@pytest.mark.parametrize("name", PROGRAMS)
def test_every_wait_is_announced(name, monkeypatch):
    monkeypatch.setenv("CROUPIER_WAITING", "markers")
    assert shown({name: PROGRAMS[name]}, "1", "b", "c") == "1bc"
