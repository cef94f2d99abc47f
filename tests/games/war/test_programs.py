import pytest

from croupier.assignment.bundled import bundled_folder
from croupier.assignment.loading import load_assignment
from croupier.grading import built, judge_play
from croupier.languages.submission import open_submission
from support.breadth import quick_first
from support.samples import PROGRAMS, grade, labelled_cases, write_program, wrong_verdicts

SCORING = ("ranks", "winnings", "war", "repeated-war", "short-war", "winner")
TUPLES = PROGRAMS / "war/ordinary/tuples-py/war.py"


@pytest.mark.parametrize("case", labelled_cases("war"))
def test_labelled_program(case, tmp_path):
    checks = grade("war", write_program(case["source"], tmp_path, case.get("edits", [])))
    assert wrong_verdicts(checks, case) == {}
    for name in () if "builds" in case["fails"] else case["fails"]:
        assert any(line.wrong for line in checks[name].transcript)


@pytest.mark.parametrize("name", ["war.py", pytest.param("war.m", marks=pytest.mark.needs("octave-cli"))])
def test_reference_gets_full_marks(name):
    checks = grade("war", bundled_folder("reference") / name)
    assert {check.id: check.message for check in checks.values() if check.status != "pass"} == {}


@pytest.mark.corpus
def test_a_plausible_transcript_earns_no_scoring_check():
    checks = grade("war", PROGRAMS / "war/decks/pretend-py/war.py")
    assert [name for name in SCORING if checks[name].status == "pass"] == []


def test_a_failure_names_its_cause_and_marks_the_first_turn(tmp_path):
    program = write_program(TUPLES, tmp_path, [("return ranks.index(card[0]) + 2", "return card[0]")])
    ranks = grade("war", program)["ranks"]
    assert ranks.message.startswith("On turn 1 ")
    assert "compared as text" in ranks.hint
    assert next(line.shown for line in ranks.transcript if line.wrong).startswith("That")


SLIPS = [
    ("    return after\n", "    return hands\n", "winnings", "Every turn showed"),
    ("        show_battle(battle)\n", "", "shows-turn", "does not show the cards"),
    ("winner = higher(left[0], left[1])", "winner = None", "short-war", "was called a draw"),
    ("return 0 if first > second else 1", "return 0", "ranks", 'showed "Player 1 '),
    ("hands[1][: turn.played[1]]", "hands[1][: turn.played[0]]", "short-war", "to hold all 52"),
    ("[turn.played[player] :] for", "[turn.played[player] * player :] for", "winnings", "Every turn showed"),
    ("{turn.winner + 1} wins", "{turn.winner + 3} wins", "winner", 'showed "Player 4"'),
    ("if first > second else 1", "if first > second or (first, second) == (4, 9) else 1", "ranks", "a 4 and"),
]


@pytest.mark.parametrize(("old", "new", "check", "words"), quick_first(2, SLIPS))
def test_a_slip_in_the_reference_costs_its_own_check(old, new, check, words, tmp_path):
    checks = grade("war", write_program(bundled_folder("reference") / "war.py", tmp_path, [(old, new)]))
    assert [name for name in checks if checks[name].status == "fail"] == [check]
    assert words in checks[check].message


@pytest.mark.corpus
def test_won_cards_show_whose_count_is_whose(tmp_path):
    edit = ("Player 1 has {len(hands[0])} cards, Player 2 has {len(hands[1])}", "{len(hands[1])} to {len(hands[0])}")
    checks = grade("war", write_program(bundled_folder("reference") / "war.py", tmp_path, [edit]))
    assert {check.id: check.message for check in checks.values() if check.status != "pass"} == {}


@pytest.mark.corpus
def test_a_deal_that_cannot_be_staged_is_judged_by_random_games(tmp_path):
    edit = ("deck[26:]]", "[card for card in new_deck() if card not in deck[:26]]]")
    checks = grade("war", write_program(bundled_folder("reference") / "war.py", tmp_path, [edit]))
    assert {check.id: check.message for check in checks.values() if check.status != "pass"} == {}


@pytest.mark.corpus
@pytest.mark.needs("octave-cli")
def test_asking_for_turns_after_the_last_card_fails_winner(tmp_path):
    edit = ("wins the game!\\n', winner);\n            return", "wins the game!\\n', winner);")
    checks = grade("war", write_program(bundled_folder("reference") / "war.m", tmp_path, [edit]))
    assert [name for name in checks if checks[name].status == "fail"] == ["winner"]


def test_a_game_that_plays_itself_for_ever_is_judged_without_a_flood(tmp_path):
    edits = [
        ("    question = f", "    return True\n    question = f"),
        ("shuffled(cards_on_table(", "list(cards_on_table("),
    ]
    war, path = load_assignment("war"), write_program(bundled_folder("reference") / "war.py", tmp_path, edits)
    with open_submission(path, war) as submission, built(submission) as program:
        verdicts = judge_play(war, program).verdicts
    assert {name for name, verdict in verdicts.items() if verdict.status != "pass"} == {"turn-key", "quit"}
    assert {run.state for run in program.transcripts} == {"stopped", "exited"}


def lost_checks(source, edits, folder):
    checks = grade("war", write_program(source, folder, edits))
    return {name: check.status for name, check in checks.items() if check.status != "pass" and name != "style"}


def test_opening_turns_that_never_change_leave_only_the_deal_to_a_person(tmp_path):
    edits = [
        ("deck = shuffled(new_deck())", "deck = new_deck()[:8] + shuffled(new_deck()[8:])"),
        ("[deck[:26], deck[26:]]", "[deck[4:30], deck[:4] + deck[30:]]"),
    ]
    assert lost_checks(bundled_folder("reference") / "war.py", edits, tmp_path) == {"deal": "review"}


@pytest.mark.corpus
def test_a_card_that_is_copied_in_play_is_neither_passed_nor_blamed_on_the_deck(tmp_path):
    edit = ("north.pop(0), south.pop(0)", "random.choice(north), random.choice(south); del north[0], south[0]")
    lost = lost_checks(PROGRAMS / "war/screens/listed-war-py/war.py", [edit], tmp_path)
    assert lost["winnings"] == "review"
    assert lost.get("deal") != "fail"
