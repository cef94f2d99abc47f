"""Learns which word each throw picks, from the words that then come up."""

import re

from .dealer import Dealer
from .faces import Die, Faces
from .model.moves import Ask
from .model.plans import Plan


def survey_picks(dealer: Dealer, plan: Plan, faces: Faces, ask: Ask) -> None:
    by_player = {each[-1].mover: each for each in plan.singles[::-1] if any(e.ask == ask for e in each[-1].events)}
    for player, script in by_player.items():
        records = [dealer.play(script, [(throw,)]) for throw in range(len(ask.options) + 2)]
        faces.surveys += records
        scenes = {throw: each.scenes[-1] for throw, each in enumerate(records) if len(each.played) == len(script)}
        counts = {throw: {word: _times(word, each.text) for word in ask.options} for throw, each in scenes.items()}
        chosen = {event.values[0] for event in script[-1].events if event.ask.kind == "choose"}
        die = Die(ask.options, player, 0)
        faces.by_throw[die], faces.seen_at[die] = {}, {}
        for throw, count in counts.items():
            extra = {word for word in ask.options if count[word] > min(each[word] for each in counts.values())}
            # The player's own word comes up anyway, so it is the pick where no other is.
            picked = extra - chosen or extra or (chosen if len({each.text for each in scenes.values()}) > 1 else set())
            if len(picked) == 1 and (word := next(iter(picked))) in ask.options:
                faces.by_throw[die][throw] = word
                faces.seen_at[die].setdefault(word, records[throw].evidence(scenes[throw]))
        faces.is_complete &= len(faces.by_throw[die]) == len(records)


def _times(word: str, text: str) -> int:
    return len(re.findall(rf"(?<!\w){re.escape(word.removesuffix('s'))}", text, re.IGNORECASE))
