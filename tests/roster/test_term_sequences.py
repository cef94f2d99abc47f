"""Whatever happens to a class in whatever order, it ends as a plain model of it says."""

import json
import os
import random
from contextlib import suppress
from dataclasses import dataclass, field

import pytest

from croupier.roster.overrides import Decision, add_decision
from croupier.roster.store import OutFolder
from support.breadth import quick_first
from support.classes import write_folder

CHECKS = ("sixes", "threes", "quit")
STEPS = 16


class Stopped(BaseException):
    pass


@dataclass
class Person:
    number: int
    versions: list[str] = field(default_factory=list)
    decisions: list[tuple] = field(default_factory=list)  # check, share, comment, and the text that it is tied to


class Term:
    def __init__(self, seed, grade, folder, monkeypatch):
        self.random = random.Random(seed)
        self.grade, self.folder, self.out, self.monkeypatch = grade, folder, folder / "out", monkeypatch
        self.is_canvas = seed % 2
        self.people = {}
        self.downloads = []
        self.points = dict.fromkeys(CHECKS, 8)
        self.off = []
        self.write_rubric()

    def write_rubric(self):
        points = "".join(f"{check} = {worth}\n" for check, worth in self.points.items())
        write_folder(self.folder, {"v/assignment.toml": f'game = "fifty"\nchecks_off = {self.off}\n[points]\n{points}'})

    def hand_in(self, names):
        files = {}
        for name in names:
            person = self.people.setdefault(name, Person(len(self.people) + 1))
            order = f"# {self.random.choice(['fail', 'review'])} {self.random.choice(CHECKS)}\n"
            person.versions.append(f"{order}# {name} {len(person.versions)}\n")
            upload = f"{name}_{person.number}_{len(self.downloads) + 100}_f.py" if self.is_canvas else f"{name}.py"
            files[upload] = person.versions[-1]
        self.downloads.append(f"download {len(self.downloads)}")
        write_folder(self.folder / self.downloads[-1], files)
        self.run(self.downloads[-1])

    def late_download(self):
        self.hand_in([f"s{len(self.people) + more}" for more in range(self.random.randint(1, 2))])

    def resubmission(self):
        self.hand_in([self.random.choice(list(self.people))])

    def grade_again(self):
        self.run(self.random.choice(self.downloads))

    def decision(self):
        name = self.random.choice(list(self.people))
        person, check = self.people[name], self.random.choice([check for check in CHECKS if check not in self.off])
        points, comment = self.random.randint(0, self.points[check]), f"Comment {self.random.random()}"
        decision = Decision(student=name, check=check, points=points, comment=comment)
        if by_review := self.random.random() < 0.5:
            submissions = OutFolder(self.out).read_roster().submissions
            decision.submission = next(one.digest for one in submissions if one.student.name == name)
            decision.out_of = self.points[check]
        add_decision(OutFolder(self.out), decision)
        person.decisions.append((check, points / self.points[check], comment, by_review and person.versions[-1]))
        self.grade_again()

    def rubric_change(self):
        self.points[self.random.choice(CHECKS)] = self.random.randint(1, 30)
        self.off = self.random.sample(CHECKS, self.random.randint(0, 2))
        self.write_rubric()
        self.grade_again()

    def run(self, download):
        if self.random.random() < 0.5:
            self.interruption(download)
            if self.random.random() < 0.5:  # another command comes first
                self.grade(assignment=self.folder / "v", download=self.downloads[0])
        self.grade(assignment=self.folder / "v", download=download)

    def interruption(self, download):
        """As kill -9 would: from some moment on, no file is put in place."""
        left = self.random.randint(0, 12)

        def stopping(move):
            def moved(*paths):
                nonlocal left
                if (left := left - 1) < 0:
                    raise Stopped
                move(*paths)

            return moved

        with self.monkeypatch.context() as patch, suppress(Stopped):
            patch.setattr(os, "replace", stopping(os.replace))
            patch.setattr(os, "rename", stopping(os.rename))
            self.grade(assignment=self.folder / "v", download=download)

    def check(self):
        records = json.loads((self.out / "results.json").read_text())["students"]
        assert sorted(record["student"]["name"] for record in records) == sorted(self.people)
        on_disk = {path.read_text() for path in self.out.rglob("*.py")}
        for record in records:
            person = self.people[record["student"]["name"]]
            latest = person.versions[-1]
            assert on_disk >= set(person.versions)
            assert [path.read_text() for path in (self.out / "programs" / record["student"]["key"]).iterdir()] == [
                latest
            ]
            holding = {check: rest for check, *rest, files in person.decisions if files in (False, latest)}
            holding = {check: rest for check, rest in holding.items() if check not in self.off}
            assert record["comments"] == {check: comment for check, (_, comment) in holding.items()}
            page = (self.out / record["page"]).read_text()
            assert all(comment in page for comment in record["comments"].values())
            assert all(comment in (self.out / "overrides.toml").read_text() for _, _, comment, _ in person.decisions)
            for check in record["result"]["checks"]:
                share = holding[check["id"]][0] if check["id"] in holding else f" {check['id']}\n" not in latest
                worth = self.points.get(check["id"], check["max_points"])
                assert check["points"] == pytest.approx(share * worth, abs=0.0051)


@pytest.mark.parametrize("seed", quick_first(1, [1, 0, 2, 3]))
def test_no_student_decision_or_comment_is_ever_lost(seed, grade_here, tmp_path, monkeypatch):
    term = Term(seed, grade_here, tmp_path, monkeypatch)
    term.late_download()
    steps = [term.late_download, term.resubmission, term.grade_again, term.rubric_change, term.decision, term.decision]
    for step in term.random.choices(steps, k=STEPS):
        step()
        term.check()
