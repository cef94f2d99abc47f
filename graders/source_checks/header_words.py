"""The words and shapes of a header comment. Shapes carry most of the weight, since labels come in any language."""

import re


def _any_of(words: str) -> str:
    return rf"(?:{'|'.join(words.split())})".replace("_", r"\s+")


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


MONTH = _any_of(
    "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? "
    "nov(?:ember)? dec(?:ember)? fall spring summer winter autumn"
)
YEAR = r"(?:19|20)\d\d"
DAY = r"\d{1,2}(?:st|nd|rd|th|er)?"
DATE = _pattern(
    rf"(?<![\d/])(?:{YEAR}\s*[-/.年년 ]\s*\d\d?\s*[-/.月월 ]\s*\d\d?[日일]?|\d\d?([-/._ ])\s?\d\d?\1\s?(?:{YEAR}|\d\d)"
    rf"|\d\d?/(?:{YEAR}|\d\d?)|{YEAR}[01]\d[0-3]\d"
    rf"|{DAY}[-./ ]*(?:of |de )?(?:{MONTH}[-.,/ ]*(?:{YEAR}|\d\d)?|[^\W\d]{{3,}}[-.,/ ]+(?:de )?{YEAR})"
    rf"|\b{MONTH}[-.,/ ]*(?:{YEAR}|{DAY}(?:[-,/ ]+(?:[\d:]{{8}} )?{YEAR})?))(?!\d)"
)
LONE_YEAR = re.compile(rf"\b{YEAR}\b")
TASK = _any_of(
    r"assignment assign asg homework hw lab project proj program prog exercise ex problem task tp td week chapter "
    r"version ver part unit module pa tarea pr[aá]ctica aufgabe devoir python matlab java"
)
TASK_NUMBER = _pattern(rf"\b{TASK}\s*(?:no\.?|#)?\s*\d{{1,2}}\b")
COURSE_CODE = re.compile(
    rf"\b(?!(?i:{TASK}|to|of|at|is|or|and|get|gets|the|win|id|fifty|game|dice|reach|first|score|room)[\s\d-])"
    r"(?:[A-Z][A-Z&/]{1,7}[-_ ]{0,3}\d{1,5}|[A-Za-z]{2,8}\.?[-_ ]?\d{3,5}|[a-z]{2,4}\d\d)"
    r"[A-Za-z]?\b(?!\.(?:cpp|py|java|[chm])\b|@)"
)
COURSE_TITLE = _pattern(
    r"\b(intro\w*|cs|programming|computer science|comp ?sci|computing|engineering|fundamentals|inform[aá]ti\w+|"
    r"programa[cç]\w+|programm(ation|ierung|azione))\b"
)
SECTION_WORD = _any_of(
    r"section sect? secci[oó]n se[cç][aã]o sezione period per block hour group groupe grupo gruppe grupa turma grp "
    r"div division lecture lec recitation tutorial группа 班级?"
)
SECTION = _pattern(rf"(?:\b{SECTION_WORD}(?![^\W\d])|§)[\s.:#-]*\w+|\b\d(?:st|nd|rd|th) (?:period|hour|block)")
SECTION_IN_PROSE = _pattern(r"\bsec(?:tion|t)?\b[\s.:#-]*\w+")
DOUBLE = re.compile(r"(?<![\d/])([1-6])/\1(?![\d/])")  # a roll, though it looks like a date
TEAM = _pattern(r"\bgroup\s*#?\d+")
MEETING = re.compile(r"\b(?:MWF?|T/?Th|TR|TuTh|M/W(?:/F)?)\b|\b\d\d?(?::\d\d)? ?[apAP]\.?[mM]\b")
SECTION_AFTER_CODE = re.compile(
    r"^(?:[-._/:,( ]+#?(?:[A-Za-z]{0,3}\d{1,5}[A-Z]?|[A-Z]{1,3})\b(?!\s+[a-z])|(?: +[A-Z][a-z]+){1,4}-\d{1,3}\b)"
)
GAME = _pattern(r"\b(fifty|game|dice|play\w*|program|script|war|yahtzee|jeu|juego|spiel|jogo|gioco)\b")

# By what a label contains, in this order: "Class name" is a class, and "File name" is nobody's name.
LABELS = {
    "other": _pattern(r"\b(file\w*|instructor|professor|prof|teacher|ta|title|e-?mail|input|output|usage|copyright)\b"),
    "description": _pattern(r"descri|purpose|summary|about|overview|brief|objecti|synopsis|goal|beschreib|опис|描述"),
    "class": _pattern(r"class(?!es|ic)|cours|subject|curso|kurs|clase|materia|asignatura|disciplina|курс|课程"),
    "section": _pattern(rf"^{SECTION_WORD}\b"),
    "date": _pattern(r"\b(date\w*|due|fecha|datum|data|дата|日期)\b"),
    "task": _pattern(rf"\b({TASK}|id|number|function)\b"),
    "name": _pattern(
        r"\b(names?|authors?|by|programmers?|student|developer|nom|nombre|nome|naam|aut[eo]u?r|alumn[oa]|имя|автор|姓名)\b"
    ),
}
LABELLED = re.compile(r"^@(\w+):?\s*(.*)|^([^\W\d][^:：=\d]{0,30}?)\s*(?:[:：=]|\s-(?=\s|$))\s*(.*)")
BYLINE = _pattern(r"^(?:(?:\w+ ){0,2}by|name|author|par|por|von)\s+(?=\w)")
PLACEHOLDER = _pattern(
    r"^(?:[<\[(].*\b(?:your|name|date|here|class|section|description)\b.*[>\])]|(?:put |insert |enter )?your .*|"
    r"todo\b.*|tbd|x{3,}|name|date|class|section|description|first(?: ?name)? last(?: ?name)?|mm/dd/y+|\W*)$"
)
NOT_A_NAME = _pattern(
    rf"\b({TASK}|{MONTH}\s+\d|fifty|game|dice|war|yahtzee|the|this|of|and|main|university|college|school|dr|prof\w*|"
    r"includes?|imports?|librar\w+|constants?|variables?|functions?|prototypes?|set ?up|rules|created|final)\b"
)
NAME_PARTICLES = {"de", "del", "la", "van", "von", "der", "da", "dos", "di", "bin", "al", "el", "le", "y"}
