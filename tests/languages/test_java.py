"""Java's habits, its rigging and its limits. Most snippets share one build and one JVM, as a submission's games do."""

import socket

import pytest
from msgspec.structs import replace

from croupier.assignment.loading import load_assignment
from croupier.grading import built
from croupier.languages.base import BuildError, Source, UnsupportedError
from croupier.languages.java.diagnostics import failure
from croupier.languages.submission import open_submission
from croupier.terminal.confinement import available_confinement
from support.breadth import quick_first
from support.course import REFERENCE
from support.languages import Highest, requests, submission_of
from support.samples import grade

pytestmark = pytest.mark.needs("javac")

DRAWS = {
    "show((int) (Math.random() * 6));": ("4", [("unit", 0, 1, 1)]),
    "java.util.function.DoubleSupplier die = Math::random; show(die.getAsDouble());": ("0.75", [("unit", 0, 1, 1)]),
    "Random die = new java.security.SecureRandom(); show(die.nextInt(6));": ("5", [("int", 0, 5, 1)]),
    "show(ThreadLocalRandom.current().nextInt(1, 7));": ("6", [("int", 1, 6, 1)]),
    "show(new Random() {}.ints(2, 1, 7).sum());": ("12", [("int", 1, 6, 1)] * 2),
    "show(java.util.random.RandomGenerator.getDefault().nextBoolean());": ("true", [("int", 0, 1, 1)]),
    "var deck = Arrays.asList(1, 2, 3); Collections.shuffle(deck);"
    "Collections.shuffle(deck, new Random()); show(deck);": (
        "[3, 1, 2]",
        [("order", 0, 2, 3)] * 2,
    ),
}
PRINTS = {
    "long t = System.currentTimeMillis(); Thread.sleep(60000); TimeUnit.HOURS.sleep(1);"
    "show((System.currentTimeMillis() - t) / 60000);": "61",
    "Thread.sleep(60000); long t = System.currentTimeMillis(); var day = java.time.LocalDateTime.now();"
    "show((new Date().getTime() - t) / 1000 + (Calendar.getInstance().getTimeInMillis() - t) / 1000);"
    "Thread.sleep(60000); show(java.time.Duration.between(day, java.time.LocalDateTime.now()).toMinutes());": "01",
    "class Pause extends Thread { static void minute() throws Exception { sleep(60000); } }"
    "Pause.minute(); show(1);": "1",
    'show(++count); System.setOut(null); System.in.close(); System.setProperty("a", "b");': "1",
    'show(++count + "♠" + System.getProperty("a"));': "1♠null",
    'try { show(1); System.exit(3); } catch (Exception e) { show(2); } finally { show("late"); }': "1",
    'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); show(1);': "1",
    'show(new Scanner(new File("DATA\\\\rules.TXT")).next() + new FileReader("data/RULES.txt").read());': "fun102",
    'show(java.nio.file.Files.readString(java.nio.file.Paths.get("data", "Rules.txt")));': "fun",
    "class Card extends javax.swing.JLabel { static int rank() { return 2; } } show(Card.rank());": "2",
    'new Thread(() -> show("later")).start();': "later",
}
SEEDS = {
    "new Random(7); Math.random(); new Random().nextInt(6);": [("fresh", "", 0)],
    "new Random(7).nextInt(6);": [("fresh", "", 0), ("value", "7", 0)],
    "Random r = new Random(); r.nextInt(6); r.setSeed(2); r.nextInt(6);": [("fresh", "", 0), ("value", "2", 1)],
}
BREAKS = {
    "new ArrayList<>().remove(0);": ("crashed", "IndexOutOfBoundsException"),
    "new Random().nextInt(0);": ("crashed", "bound must be positive (Game.java, line"),
    "main(null);": ("crashed", "StackOverflowError"),
    "var all = new ArrayList<>(); for (int k = 0; k < 40; k++) all.add(new long[1 << 21]);": ("crashed", "OutOfMemory"),
    "var real = java.time.Clock.systemUTC(); for (long end = real.millis() + 60000; real.millis() < end; ) count++;": (
        "spinning",
        "endless",
    ),
    'for (int k = 0; k < 99999; k++) show("again and again");': ("flooding", "printed on and on"),
    "for (int k = 0; k < 99999; k++) Math.random();": ("flooding", "drew random numbers"),
    "for (int k = 0; k < 80; k++) new Timer(); new CountDownLatch(1).await(20, TimeUnit.SECONDS);": (
        "flooding",
        "threads",
    ),
    'javax.swing.JOptionPane.showInputDialog("Roll?");': ("unclear", "JOptionPane"),
    'Runtime.getRuntime().exec("notepad");': ("unclear", "notepad"),
}
READS = """
    show(new Scanner(System.in).nextLine()); show(new Scanner(System.in).nextInt());
    show(new BufferedReader(new InputStreamReader(System.in)).readLine()); show(System.console().readLine("?"));"""
STUBBORN = "for (int k = 0; k < 9999; k++) try { System.in.read(); } catch (Throwable t) { show(k); }"
ESCAPES = """
    String path = System.console().readLine(); int port = Integer.parseInt(System.console().readLine());
    try { new FileInputStream(path); show("read"); } catch (IOException e) {}
    try { new FileWriter(path, true); show("wrote"); } catch (IOException e) {}
    try { new java.net.Socket("127.0.0.1", port); show("connected"); } catch (IOException e) {}"""
SNIPPETS = [*DRAWS, *PRINTS, *SEEDS, *BREAKS, READS, STUBBORN, ESCAPES]
CASES = "".join(f"case {number}: {{ {code} }} break;\n" for number, code in enumerate(SNIPPETS))
PROGRAM = f"""
package cs.one;
import java.io.*; import java.util.*; import java.util.concurrent.*;
public class Game {{
    static int count, chosen = Integer.parseInt(System.console().readLine());
    static void show(Object value) {{ System.out.print(value); }}
    public static void main(String[] words) throws Exception {{ switch (chosen) {{ {CASES} }} }}
}}"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "data").mkdir()
    (folder / "data" / "rules.txt").write_text("fun")
    with built(replace(submission_of({"src/cs/one/Game-1.java": PROGRAM}), folder=folder)) as program:

        def play(code, *lines):
            session = program.start(Highest())
            for line in (str(SNIPPETS.index(code)), *lines):
                session.type(line)
            return session.transcript

        yield play


def text_of(transcript):
    return "".join(step.text for step in transcript.steps).strip()


@pytest.mark.parametrize("code", DRAWS)
def test_the_grader_chooses_what_is_drawn(run, code):
    transcript = run(code)
    assert (text_of(transcript), requests(transcript)) == DRAWS[code]


@pytest.mark.parametrize("code", PRINTS)
def test_each_game_starts_afresh_and_runs_as_at_home(run, code):
    for transcript in (run(code), run(code)):
        assert (transcript.state, transcript.lacks, text_of(transcript)) == ("exited", "", PRINTS[code])


@pytest.mark.parametrize("code", SEEDS)
def test_seeding(run, code):
    assert run(code).seedings == SEEDS[code]


def test_a_reader_for_each_prompt_loses_no_line(run):
    assert text_of(run(READS, "a", "2", "c", "d")) == "a2c?d"


@pytest.mark.parametrize("code", quick_first(4, BREAKS))
def test_a_crash_or_a_runaway_is_named_and_spares_the_next_game(run, code):
    transcript = run(code)
    assert transcript.state == BREAKS[code][0] and BREAKS[code][1] in transcript.cause
    assert text_of(run(READS, "a")) == "a"


def test_a_game_that_catches_everything_still_ends(run):
    assert run(STUBBORN).state == "waiting"
    assert text_of(run(READS, "a")) == "a"


@pytest.mark.skipif(available_confinement() == "none", reason="this machine has no confinement")
def test_it_is_confined(run, tmp_path):
    (tmp_path / "notes").touch(0o666)
    with socket.create_server(("127.0.0.1", 0)) as server:
        transcript = run(ESCAPES, str(tmp_path / "notes"), str(server.getsockname()[1]))
    assert (transcript.state, text_of(transcript)) == ("exited", "")


def test_the_reference_earns_full_marks():
    assert {check.status for check in grade("fifty", REFERENCE / "Fifty.java").values()} == {"pass"}


@pytest.mark.parametrize(
    ("die", "fails"),
    quick_first(1, [("random.nextInt() % 6 + 1", {"dice"}), ("Math.floorMod(random.nextInt(), 6) + 1", set())]),
)
def test_a_die_must_allow_for_the_sign_of_an_unbounded_draw(die, fails, tmp_path):
    (tmp_path / "Fifty.java").write_text((REFERENCE / "Fifty.java").read_text().replace("random.nextInt(6) + 1", die))
    checks = grade("fifty", tmp_path / "Fifty.java")
    assert {name: check.status for name, check in checks.items() if check.status != "pass"} == dict.fromkeys(
        fails, "fail"
    )


def test_a_project_is_its_main_class_and_what_that_uses(tmp_path):
    files = {
        "src/main/java/app/Main.java": "package app; import dice.*; class Main { void main() { new Cup(); } }",
        "src/main/java/dice/Cup.java": "package dice; public class Cup { Die die; }",
        "src/main/java/dice/Die.java": "package dice; class Die { double face = Math.random(); }",
        "src/main/java/module-info.java": "module app {}",
        "src/test/java/dice/CupTest.java": "package dice; import org.junit.*; class CupTest { Cup cup; }",
        "src/main/java/dice/A.java": "package dice; class Die { broken }",
        "old/Die.java": "class Die { broken }",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    with open_submission(tmp_path, load_assignment("fifty")) as submission:
        assert [source.name for source in submission.sources] == list(files)[:3]


def test_a_build_error_names_the_students_file_and_line():
    code = "public class Fifty {\n public static void main(String[] a) {\n  Scanner keys;\n }\n}"
    with (
        pytest.raises(BuildError, match=r"hw-2.java:3: error: cannot find symbol\n +Scanner keys;"),
        built(submission_of({"hw-2.java": code})),
    ):
        pass


@pytest.mark.parametrize(
    ("code", "complaint", "kind"),
    [
        ("Keyboard.readInt();", "cannot find symbol\n  symbol:   variable Keyboard", UnsupportedError),
        ("Math2.random(); Score = 1;", "cannot find symbol\n  symbol:   variable Score", BuildError),
        ("deck.removeFirst();", "cannot find symbol\n  symbol:   method removeFirst()", UnsupportedError),
        ("import acm.program.*;", "package acm.program does not exist\n", UnsupportedError),
        ("import java.utils.*;", "package java.utils does not exist\n", BuildError),
        ("system.out.println();", "package system does not exist\n", BuildError),
    ],
)
def test_what_the_course_or_a_newer_java_may_supply_is_for_a_person(code, complaint, kind):
    problem, _, details = complaint.partition("\n")
    output = f"0/A.java:1: error: {problem}\n{code}\n^\n{details}\n1 error\n"
    assert isinstance(failure(output, {"0/A.java": Source("A.java", code)}, 17), kind)
