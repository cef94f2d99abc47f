"""Habits of real programs, each given to one plain program. No key that the grader guessed may cost a check."""

import pytest
from msgspec.structs import replace

from croupier.assignment.loading import load_assignment
from croupier.games.yahtzee.settings import YahtzeeRules
from croupier.grading import grade_submission
from support.breadth import quick_first
from support.samples import PROGRAMS, write_program

CHOOSE = '    return places(input("Dice to reroll, or Enter for none: ").split())\n'
TOGGLES = """
    while (reply := input("Die to hold (1-5), 0 to score or -1 to roll: ")) not in ("0", "-1"):
        held ^= places([reply])
    return EVERY_DIE - held if reply == "-1" else set()
"""
MENU_ROUNDS = """
    held.clear()
    while (reply := input("1. Hold a die\\n2. Roll the rest\\n3. Score\\nOption: ")) not in ("2", "3"):
        if reply == "1":
            held |= places([input("Which one, from the left?\\nOption: ")])
    return EVERY_DIE - held if reply == "2" else set()
"""
ANOTHER_DIE = """
    rolling = set()
    while input("Change a die? (y/n) ") == "y":
        rolling |= places([input("Its position: ")])
    return rolling
"""
CONFIRMS = """
    rolling = places(input("Dice to reroll, or Enter for none: ").split())
    return rolling if rolling and input("Are you sure? (y/n) ") == "y" else set()
"""
COMMA_AND_SPACE = '    return places(input("Dice to reroll, or Enter for none: ").split(", "))\n'
SAYS_KEEP = '    return places(input("Which dice do you want to keep? ").split())\n'
NEVER_LETS_GO = [
    ("    sheet, bonuses = {}, 0\n", "    sheet, bonuses, held, dice = {}, 0, set(), [0] * 5\n"),
    (
        "        held = set()\n        dice = [random.randint(1, 6) for _ in range(5)]\n",
        "        dice = [dice[place] if place in held else random.randint(1, 6) for place in range(5)]\n",
    ),
    (
        CHOOSE,
        '    held.clear()\n    held |= places(input("Keep which (12345 for all)? "))\n    return EVERY_DIE - held\n',
    ),
]
MENU = """        print(*(f"{box + 1}. {name}" for box, name in enumerate(BOXES)), sep="\\n")\n"""
UNLABELLED_FROM_0 = [
    (MENU, ""),
    ('input("Which box? ")', 'input("Which row? ")'),
    ("int(reply) - 1 in", "int(reply) in"),
]
NAMES_BELOW = """        print("Select a box:", *BOXES, sep="\\n")
        reply = input()
        reply = str(BOXES.index(reply) + 1) if reply in BOXES else ""
"""
CLAIM = 'sheet.get(11) and input("Spend it on a bonus? Say ok or pass: ") == "ok":'
SHRINKING_MENU = """        left = [box for box in range(13) if box not in sheet or box < FIXED]
        reply = input(f"Which of the {len(left)} rows that are left? ")
        reply = str(left[int(reply) - 1] + 1) if reply.isdigit() and 0 < int(reply) <= len(left) else ""
"""
ASK_BOX = MENU + '        reply = input("Which box? ")\n'
WORTH = '        print("That is worth", sheet[box])\n'
SPARE_DICE = "[random.randint(1, 6) for _ in range(5)]"
PLAY = "\n\nplay()\n"
DUEL = """
def turn(name, sheet):
    dice = [random.randint(1, 6) for _ in range(5)]
    print(*(f"Player {seat + 1}: {sum(each.values())}" for seat, each in enumerate(sheets)))
    print(name, "has", dice)
    for _ in range(2):
        if not (rolling := choose(dice, set())):
            break
        dice = [random.randint(1, 6) if place in rolling else die for place, die in enumerate(dice)]
        print(name, "has", dice)
    box = ask_box(sheet)
    sheet[box] = worth(box, dice)
    print("That is worth", sheet[box])


def throw_off(seat):
    input(f"Player {seat + 1}, press Enter to throw for who goes first. ")
    print(dice := [random.randint(1, 6) for _ in range(5)])
    return sum(dice)


sheets = [{}, {}]
first = STARTER
for count in range(26):
    input("Press Enter for the next turn. ")
    turn(f"Player {(first + count) % 2 + 1}", sheets[(first + count) % 2])
totals = [sum(each.values()) + 35 * (sum(each[box] for box in range(6)) >= 63) for each in sheets]
print("Totals:", totals, "Winners:", *(f"Player {seat + 1}" for seat in (0, 1) if totals[seat] == max(totals)))
"""
ROLL_OFF = """0
while (lead := throw_off(0) - throw_off(1)) == 0:
    print("Level.")
first = int(lead < 0)"""
BARE_COMPLAINT = """        if not tries:
            print("Which row, from 0?")
        tries += 1
        if not (reply := input()).lstrip("-").isdigit():
            reply = "0"
        if int(reply) not in set(range(13)) - set(sheet):
            print("Wrong. Enter a valid row.")
        reply = str(int(reply) + 1)
"""
SHORT_CODES = """        codes = ["u1", "u2", "u3", "u4", "u5", "u6", "tk", "fk", "fh", "ss", "ls", "yz", "ch"]
        print("Codes:", codes)
        reply = input("Where does it go? ")
        reply = str(codes.index(reply) + 1) if reply in codes else ""
"""
UNDER_A_HEADING = """        print("Open:")
        print(*(f"{name}: {box + 1}" for box, name in enumerate(BOXES) if box not in sheet), sep="\\n")
        reply = input()
"""
UNSHOWN_NAMES = """        names, reply = [name.lower() for name in BOXES], input("Which box? ")
        reply = str(names.index(reply) + 1) if reply in names else ""
"""
BY_LETTER = """
    print(*(f"{letter}. {die}" for letter, die in zip("abcde", dice)), sep="\\n")
    if input("1. Hold some and roll\\n2. Score\\nWhat now? ") != "1":
        return set()
    letters = input("Type the letters of those to hold: ")
    return {place for place in EVERY_DIE if "abcde"[place] not in letters}
"""
LOCKS = "    return {place for place in sorted(EVERY_DIE) if not is_locked(place)}\n"
LOCK = """
def is_locked(place):
    while (reply := input(f"Lock die {place + 1}? ")) not in ("yes", "no"):
        pass
    return reply == "yes"
"""


def statuses(folder, edits):
    return statuses_of(write_program(PROGRAMS / "yahtzee/boxed/plain.py", folder, edits))


def statuses_of(program):
    rules, assignment = YahtzeeRules(edition="boxed"), load_assignment("yahtzee")
    rubric = tuple(row for row in assignment.rubric if row.id not in ("skip", "banner"))
    checks = grade_submission(replace(assignment, rules=rules, rubric=rubric), program).checks
    return {check.id: check.status for check in checks if check.status != "pass"}


RIGHT = {
    "holds that last until they are named again, and names below the prompt": [
        (CHOOSE, TOGGLES),
        (ASK_BOX, NAMES_BELOW),
    ],
    "one die a round of a menu": [(CHOOSE, MENU_ROUNDS)],
    "one die a question": [(CHOOSE, ANOTHER_DIE)],
    "a confirmation": [(CHOOSE, CONFIRMS)],
    "a comma and a space": [(CHOOSE, COMMA_AND_SPACE)],
    "dice that are made before the seeding, and again before a pause": [
        ("import random\n", f"import random\nrandom.seed(1)\n{SPARE_DICE}\ninput('Press Enter. ')\nrandom.seed()\n"),
        (WORTH, f"{WORTH}        {SPARE_DICE}\n    {MENU[4:]}        input('Press Enter to continue')\n"),
    ],
    "a row of the sheet whose number rises with the dice": [
        ("dice = [random.randint(1, 6) for _ in range(5)]", "dice = [int(random.random() * 6) + 1 for _ in range(5)]"),
        ("        for _ in range(2):", "        print('Best row:', max(dice) - 1)\n        for _ in range(2):"),
    ],
    "a sheet that is printed as a dict": [
        (WORTH, "        print({str(box): sheet[box] for box in sheet}, 'so far')\n")
    ],
    "a bare complaint, and rows from 0": [
        (ASK_BOX, BARE_COMPLAINT),
        ("def ask_box(sheet):\n", "def ask_box(sheet):\n    tries = 0\n"),
    ],
    "a line of short codes": [(ASK_BOX, SHORT_CODES)],
    "dice by letter, after a menu": [(CHOOSE, BY_LETTER)],
    "keys after the names, under a heading": [(ASK_BOX, UNDER_A_HEADING)],
    "names that no screen shows, beside a player's number": [
        (ASK_BOX, UNSHOWN_NAMES),
        ("import random\n", "import random\nprint(\"It is player 1's turn, and never player 2's.\")\n"),
    ],
    "a menu that crosses its used boxes out": [("{box + 1}. {name}", "{'X' if box in sheet else box + 1}. {name}")],
    "a yes to keep each die, with no keys offered": [(CHOOSE, LOCKS), (PLAY, LOCK + PLAY)],
    "rows from 0 with no labels": [*UNLABELLED_FROM_0, ("return int(reply) - 1", "return int(reply)")],
}
SILENT = [('        print("That is worth", sheet[box])\n', ""), ('            print("Bonus: 100")\n', "")]
ONE_TOO_MANY = [
    ("dice.count(box + 1) if", "dice.count(box + 1) + (box == 5) if"),
    (
        '    print("Total:"',
        '    print(*(f"{BOXES[box]} {sheet[box]}" for box in sorted(sheet)), sep="\\n")\n    print("Total:"',
    ),
]
SAID_FACE = """
def said_face():
    while (face := input("Of what face are there four? ")) not in list("123456"):
        pass
    return int(face)
"""
NEXT_SHEET = """        print(*(f"{BOXES[box]}: {sheet[box]}" for box in sheet), sep="\\n")
"""
COSTLY = {
    "a question before a bonus": ([("sheet.get(11):", CLAIM)], {"yahtzee-bonus": "review"}),
    "asks what to keep and rolls it": ([(CHOOSE, SAYS_KEEP)], {"first-reroll": "fail"}),
    "a drawn starter": ([(PLAY, DUEL.replace("STARTER", "1 + random.randint(0, 1) * 0"))], {"yahtzee-bonus": "fail"}),
    "five dice each for who starts": ([(PLAY, DUEL.replace("STARTER", ROLL_OFF))], {"yahtzee-bonus": "fail"}),
    "no more dice in the second reroll than in the first": (
        [
            ("            for place in rolling:\n", "            for place in sorted(rolling)[: len(held) or 5]:\n"),
            (
                "                dice[place] = random.randint(1, 6)\n",
                "                dice[place] = random.randint(1, 6)\n            held = rolling\n",
            ),
        ],
        {"second-reroll": "fail"},
    ),
    "a question that one box asks, with no keys": (
        [
            ("sheet[box] = worth(box, dice)", "sheet[box] = worth(box, dice) * (box != 7 or said_face() in dice[1:4])"),
            (PLAY, SAID_FACE + PLAY),
        ],
        {"kinds": "review", "total": "review"},
    ),
    "a name that is spelt in a way of its own": (
        [(ASK_BOX, NAMES_BELOW.replace("input()", "{'4K': BOXES[7], BOXES[7]: ''}.get(typed := input(), typed)"))],
        {"kinds": "review", "total": "review"},
    ),
    "two players are entered, and one plays": ([(PLAY, '\ninput("How many players? ")' + PLAY)], {"players": "review"}),
    "an upper bonus that is lost in the last turn": (
        [("sum(sheet[box] for box in range(6))", "sum(sheet[box] for box in list(sheet)[:-1] if box < 6)")],
        {"total": "fail"},
    ),
    "one box whose points come only with the next sheet": (
        [
            ('print("That is worth", sheet[box])', 'box == 8 or print("That is worth", sheet[box])'),
            ("        for _ in range(2):", NEXT_SHEET + "        for _ in range(2):"),
        ],
        {"full-house": "review", "total": "review"},
    ),
    "no total": ([('print("Total:", total)', "print(*sheet.values())")], {"total": "fail"}),
    "the total behind a question": (
        [('print("Total:", total)', 'input("Show the result? (y/n) ") == "y" and print(total)')],
        {"total": "review"},
    ),
}


@pytest.mark.parametrize("habit", quick_first(1, RIGHT))
def test_a_right_program_passes(habit, tmp_path):
    assert statuses(tmp_path, RIGHT[habit]) == {}


@pytest.mark.parametrize("habit", quick_first(1, COSTLY))
def test_a_habit_costs_at_most_its_own_check(habit, tmp_path):
    edits, expected = COSTLY[habit]
    assert statuses(tmp_path, edits) == expected


@pytest.mark.corpus
def test_holds_that_outlast_the_turn_do_not_hide_the_boxes(tmp_path):
    assert set(statuses(tmp_path, NEVER_LETS_GO)) <= {"first-reroll", "second-reroll"}


@pytest.mark.parametrize("rows_that_stay", quick_first(1, ["6", "0"]))
def test_rows_that_move_up_unseen_fail_nothing(rows_that_stay, tmp_path):
    found = statuses(tmp_path, [(ASK_BOX, SHRINKING_MENU.replace("FIXED", rows_that_stay))])
    assert set(found.values()) == {"review"}


@pytest.mark.parametrize(
    ("edits", "fails"), quick_first(1, [([], set()), ([("longest > 3", "len(counts) > 3")], {"small-straight"})])
)
def test_a_final_total_alone_vouches_for_the_boxes(edits, fails, tmp_path):
    assert statuses(tmp_path, SILENT + edits) == dict.fromkeys({"total", *fails}, "fail")


@pytest.mark.corpus
def test_a_box_that_always_gives_too_much_shows_on_the_closing_sheet(tmp_path):
    found = statuses(tmp_path, SILENT + ONE_TOO_MANY)
    assert [check for check, status in found.items() if status == "fail"] == ["upper", "total"]


@pytest.mark.corpus
def test_boxes_that_were_never_reached_do_not_pass_as_refused(tmp_path):
    picks_a_lower_box_itself = [
        (MENU, MENU.replace("enumerate(BOXES)", "enumerate([*BOXES[:6], 'Lower section'])")),
        (
            "        if reply.isdigit()",
            '        if reply == "7":\n            return 12\n        if reply.isdigit()',
        ),
        ("set(range(13)) - set(sheet)", "set(range(6)) - set(sheet)"),
    ]
    assert "used-box" in statuses(tmp_path, picks_a_lower_box_itself)


@pytest.mark.corpus
def test_an_open_box_that_is_refused_is_no_fault_of_its_scoring(tmp_path):
    found = statuses(tmp_path, [("- set(sheet):", "- set(sheet) - ({8} if 1 in sheet and len(sheet) < 9 else set()):")])
    assert [check for check, status in found.items() if status == "fail"] == ["used-box"]


def test_a_crash_after_any_name_blocks_the_play(tmp_path):
    found = statuses(tmp_path, [(PLAY, '\nplayers[0] = input("What is your name? ")\nplay()\n')])
    assert set(found.values()) == {"blocked"}


@pytest.mark.corpus
def test_a_turn_before_any_roll_leaves_the_dice_in_doubt(tmp_path):
    assert (
        statuses(tmp_path, [('"Which box? "', '"Which box is it to be? "'), (PLAY, "\nask_box({})\nplay()\n")])["dice"]
        == "review"
    )


ASKS_ABOVE = """
    print("HEADING")
    print(*dice)
    return {place for place, answer in zip(range(5), input()) if answer == "n"}
"""


@pytest.mark.parametrize(
    ("heading", "is_prompt"), quick_first(1, [("Choose those that stay, as in yynny", True), ("On the table:", False)])
)
def test_a_request_may_stand_above_the_dice(heading, is_prompt, tmp_path):
    found = statuses(tmp_path, [(CHOOSE, ASKS_ABOVE.replace("HEADING", heading))])
    assert found == {} if is_prompt else found["prompts"] == "fail"


@pytest.mark.corpus
def test_a_crash_at_a_prompt_that_never_takes_a_box_is_no_bad_code(tmp_path):
    sets_aside = """
    while (reply := input("1. Roll\\n2. Set a die aside\\n3. Score\\nWhat now? ")) not in ("1", "3"):
        if reply == "2" and (face := int(input("Its face, please: "))) in dice:
            held.add(dice.index(face))
            print("Aside:", face)
    return EVERY_DIE - held if reply == "1" else set()
"""
    assert "fail" not in statuses(tmp_path, [(CHOOSE, sets_aside)]).values()


@pytest.mark.corpus
def test_another_row_of_the_closing_sheet_is_not_taken_for_a_box(tmp_path):
    left_over = [
        ("sheet, bonuses = {}, 0", "sheet, bonuses, trio = {}, 0, 0"),
        (
            "        sheet[box] = worth(box, dice)\n",
            "        trio = worth(6, dice) or trio\n        sheet[box] = trio if box == 6 else worth(box, dice)\n",
        ),
    ]
    found = statuses(tmp_path, SILENT + ONE_TOO_MANY[1:] + left_over)
    assert "kinds" in found
    assert {check for check, status in found.items() if status == "fail"} <= {"kinds", "total"}


@pytest.mark.corpus
def test_a_box_that_is_scored_and_asked_again_leaves_the_total_in_doubt(tmp_path):
    asks_again = """        if box == 2 and 8 in sheet:
            sheet[box] = worth(box, dice)
            box = ask_box(sheet)
        sheet[box] = worth(box, dice)
"""
    edits = [
        ("        sheet[box] = worth(box, dice)\n", asks_again),
        ("while len(sheet) < 13:", "for turn in range(13):"),
        (
            "        box = ask_box(sheet)\n        if",
            "        box = ask_box(sheet if len(sheet) < 13 else {})\n        if",
        ),
    ]
    assert statuses(tmp_path, edits)["total"] == "review"


@pytest.mark.corpus
def test_names_that_are_read_as_0_are_not_taken_for_keys(tmp_path):
    one_turn = [
        ("while len(sheet) < 13:", "for _ in range(1):"),
        (
            "        box = ask_box(sheet)\n",
            '        box = int(reply) % 13 if (reply := input("Which box? ")).isdigit() else 0\n',
        ),
        (WORTH, '        print(*(f"{name}: {worth(each, dice)}" for each, name in enumerate(BOXES)), sep="\\n")\n'),
        ("sheet[box] for box in range(6)", "sheet.get(box, 0) for box in range(6)"),
    ]
    found = statuses(tmp_path, one_turn)
    assert [check for check, status in found.items() if status == "fail"] == ["total"]


def one_letter_at_a_time(folder, yes):
    source = (PROGRAMS / "yahtzee/boxed/one-letter.c").read_text(encoding="utf-8")
    (folder / "game.c").write_text(source.replace("'y'", yes), encoding="utf-8")
    return statuses_of(folder / "game.c")


@pytest.mark.corpus
def test_a_yes_is_tried_though_a_word_sent_the_program_into_a_loop(tmp_path):
    assert not {"first-reroll", "second-reroll"} & one_letter_at_a_time(tmp_path, "'y'").keys()


@pytest.mark.corpus
def test_positions_that_spill_into_the_box_prompt_are_no_reroll(tmp_path):
    assert one_letter_at_a_time(tmp_path, "'~'")["first-reroll"] == "review"
