"""Whether a mutant of a C or MATLAB reference program breaks a rule, decided without the grader.

It plays seeded games through a pipe, and is harmless if it states the same facts as the reference.
"""

import functools
import random
import subprocess
import tempfile
from pathlib import Path

from mutant_oracle import FACTS, reply

BATCHES = {".c": (range(3), range(3, 150)), ".m": (range(2), range(2, 30))}  # most mutants show in the first games
SECONDS_A_GAME = 4
MOST_OUTPUT = 20_000_000
# These stand in for Octave's own: keys for each question, and dice that often repeat, so that rare rolls are common.
STAND_INS = {
    "input.m": """function typed = input(question, ~)
  disp(question);
  typed = '1';
  if ~isempty(strfind(question, 'Positions'))
    typed = sprintf('%d', find(rand(1, 5) < 0.1));
  elseif ~isempty(strfind(question, 'again'))
    typed = sprintf('%d', rand() < 0.5);
  elseif ~isempty(strfind(question, 'code'))
    codes = [15, 17, 0:20];
    typed = sprintf('%d', codes(ceil(rand() * numel(codes))));
  end
end
""",
    "randi.m": """function dice = randi(sides, rows, columns)
  draws = rand(rows, columns);
  draws(rand(rows, columns) < rand() * 1.2) = rand();
  dice = ceil(sides * draws);
end
""",
}


class DoesNotCompile(Exception):
    pass


def output_of(command, folder, games, keys=""):
    bounded = f"timeout -s KILL {SECONDS_A_GAME * games} {command} 2>/dev/null | head -c {MOST_OUTPUT}"
    done = subprocess.run(bounded, shell=True, cwd=folder, input=keys.encode(), capture_output=True)
    return done.stdout.decode(errors="replace")


def play_c(program, seeds):
    if subprocess.run(["gcc", "-w", program.name, "-o", "game"], cwd=program.parent, capture_output=True).returncode:
        raise DoesNotCompile
    for seed in seeds:
        chance = random.Random(seed)
        keys = "".join(reply(program.stem, "", chance) + "\n" for _ in range(400))
        yield output_of(f"./game --seed {seed}", program.parent, 1, keys)


def play_matlab(program, seeds):
    for name, code in STAND_INS.items():
        (program.parent / name).write_text(code)
    call = "war(seed)" if program.stem == "war" else "yahtzee(2, seed)"
    command = f"octave-cli -q --eval 'for seed = {seeds[0]}:{seeds[-1]}, {call}; end'"
    yield output_of(command, program.parent, len(seeds))


def facts(name, source, seeds):
    with tempfile.TemporaryDirectory() as folder:
        (program := Path(folder, name)).write_text(source)
        outputs = (play_c if program.suffix == ".c" else play_matlab)(program, seeds)
        return [fact for text in outputs for line in text.split("\n") for fact in FACTS[program.stem].findall(line)]


reference_facts = functools.cache(facts)


def breaks_a_rule(name, reference, source):
    for seeds in BATCHES[Path(name).suffix]:
        expected = reference_facts(name, reference, seeds)
        assert expected.count("*" * 20) == 10 * len(seeds), "the reference must finish every game"
        if facts(name, source, seeds) != expected:
            return True
    return False
