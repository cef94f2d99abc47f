import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.assignment.loading import load_assignment
from croupier.source_checks.judging import judge_source
from support.languages import submission_of

ABOUT = "Two people take turns to roll a pair of dice."


def verdict(check, text, name="a.c"):
    return judge_source(submission_of({name: text}))[check]


def header(lines):
    return verdict("header", "".join(f"// {line}\n" for line in lines.split("|")) + "int main() {}\n")


@pytest.mark.parametrize(
    "lines",
    [
        f"Ann Lee|3/7/23|COP 2220-04|{ABOUT}",
        f"Ann Lee, CS101.002, 7 March 2023|{ABOUT}",
        f"Lee, Ann|March 7th|cs 101 sec. b|{ABOUT}",
        f"Name: ann    Date: 2023.03.07|Class: Intro to C, period 3|Description:|{ABOUT}",
        f"@author Ann Lee|@date 07-Mar-2023|CSE 1310 MWF 9am|@brief {ABOUT}",
        f"fifty.c|Created by Ann Lee on 3/7/23.|ENGR 112 (504)|{ABOUT}",
        "Written by ann lee|Tue Mar  7 14:02:11 2023|CS 1, Section 2|Fifty dice game",
        f"Name - Ann O'Neil-Lee|Due - Friday 3/7|Class and section - CS 101 A|Program: {ABOUT}",
        "Nom : Zoé Martin|Date : 7 février 2023|Cours : INF1005, groupe 2|Un jeu de dés pour deux joueurs.",
        "María de la Cruz|7 de marzo de 2023|Programación I, sección 3|Juego de dados para dos personas.",
        "Nimi: Matti Virtanen|Päivä: 7.3.2023|Kurssi: TIE 101-2|Kaksi pelaajaa heittää noppaa aina vuorotellen.",
        "姓名：李安|日期：2023年3月7日|课程：CS101-2|描述：两个人轮流掷骰子",
        f"Ann Lee -- COSC 1436.S01 -- 5 Oct. 2024|{ABOUT}",
        f"Ann Lee|Mr. Chan's AP CS, 3rd period|10/5/24|{ABOUT}",
        f"Ann Lee, 10/5/24, CS 101 section 2. {ABOUT}",
        f"Ann Lee 20231234|Homework 4|Spring 2023|CSCI 150 - 03|{ABOUT}",
    ],
)
def test_complete_headers(lines):
    assert header(lines).status == "pass", header(lines).message


@pytest.mark.parametrize(
    ("lines", "lacks"),
    [
        (f"3/7/23|COP 2220-04|{ABOUT}", "your name"),
        (f"File name: a.c|Instructor: Bo Chan|Name: <your name>|3/7/23|COP 2220-04|{ABOUT}", "your name"),
        (f"Ann Lee|CS 2010-04|Project 2|{ABOUT} First to 50 wins.", "a date"),
        ("Ann Lee|CS 101-02|Rolls two dice, and 6/6 scores 25 points for the player.", "a date"),
        (f"Name: Ann Lee|Date:|Class: CS 101, Section 2|{ABOUT}", "a date"),
        (f"Ann Lee|3/7/23|{ABOUT}", "the class and the section"),
        (f"Ann Lee|3/7/23|Class: CS 101|{ABOUT}", "the section"),
        ("Ann Lee|3/7/23|COP 2220-04|Project 2", "a description"),
        (f"Name: Ann|Description: {ABOUT}", "a date, the class and the section"),
    ],
)
def test_it_says_what_is_missing(lines, lacks):
    result = header(lines)
    assert (result.status, result.message) == ("fail", f"The comment at the top of a.c lacks {lacks}.")
    assert 0 < result.share < 1


@pytest.mark.parametrize(
    "lines", [f"annlee|3/7/23|COP 2220-04|{ABOUT}", f"Ann Lee|3/7/23|Class: Tinkering two|{ABOUT}"]
)
def test_what_it_cannot_tell_is_for_a_person(lines):
    assert header(lines).status == "review"


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.c", "#include <stdio.h>\n/*****\n{}\n*****/\nint main() {{}}"),
        ("a.c", "int main() {{\n/* {} */\n}}"),
        ("a.py", "#!/usr/bin/env python\nimport random\n'''{}'''\nx = ("),
        ("A.java", "package lab;\nimport java.util.*;\n/**\n{}\n*/\npublic class A {{}}"),
        ("a.m", "function fifty\n%{{\n{}\n%}}\nend"),
    ],
)
def test_where_a_header_may_stand(name, layout):
    assert verdict("header", layout.format(f"Ann Lee\n3/7/23\nCS 101-2\n{ABOUT}"), name).status == "pass"


def test_a_functions_comment_is_no_description():
    text = "// Ann Lee\n// 3/7/23\n// CS 101-2\n#include <stdio.h>\n// gives a number from one to six\nint roll() {}"
    assert "lacks a description" in verdict("header", text).message


@pytest.mark.parametrize("name", ["starter.c", "starter.py", "starter.java", "starter.m"])
def test_a_blank_header_earns_nothing(name):
    result = verdict("header", (load_assignment("fifty").file.parent / name).read_text(), name)
    assert (result.status, result.share) == ("fail", 0)


TURN = """
    // One turn.
    if (first == second) {
        score = score + 5;
        printf("Score: %d\\n", score);
    }
"""
TIDY = "int main() {\n    int first = 1, second = 2, score = 0, player = 1;" + TURN * 7 + "}\n"


def test_tidy_code_passes():
    assert verdict("style", TIDY).status == "pass"
    assert verdict("style", re.sub(r" \{", "\n    {", TIDY).replace("    ", "\t")).status == "pass"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TIDY.replace("first", "a").replace("second", "b").replace("score", "x").replace("player", "z"), "a, b, x, z"),
        (TIDY.replace("// One turn.", "// score = 0;"), "No comment"),
        (TIDY.replace("    ", ""), "8 of 8 blocks are not indented, the first at a.c line 2"),
        (TIDY.replace("Score: ", ""), "no label, as at a.c line 6"),
    ],
    ids=["names", "comments", "indentation", "labels"],
)
def test_each_fault_of_style_costs_a_part(text, words):
    result = verdict("style", text)
    assert (result.status, result.share) == ("fail", 0.75)
    assert words in result.message and result.hint


@given(st.text("/*#%{}'\"\\\n :a1", max_size=60), st.sampled_from(["a.c", "a.py", "a.m"]))
def test_noise_is_never_a_header(text, name):
    assert verdict("header", text, name).status != "pass"
