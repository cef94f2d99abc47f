"""What a program calls its players, and which of its lines close a game."""

import re
from collections.abc import Mapping, Sequence

from ...engine.endings import Closing, WinnerReader
from ...engine.verdicts import Evidence
from ...reading.cards import fold
from ...reading.players import WORD, Players, players_in, with_swapped_names
from ...reading.winner import read_outcome, winning_word
from ...reading.words import LOSES, MACHINE, TAKES
from .layout import Layout, Showing
from .notes import GameEnd
from .rules import PLAYERS, SEATS, higher

LONGEST_NAME = 2  # in words, where it stands alone below "The winner is"
SAMPLE_TURNS = 20
GAME_OVER = re.compile(r"\b(?:game|war)(?: is)? over\b|\b(?:wins?|won) the game\b", re.IGNORECASE)


def winner_reader(
    layout: Layout, turns: Sequence[Showing], names: Sequence[str], answers: Mapping[str, str]
) -> WinnerReader:
    """`turns` are plain ones, and `names` are those that were typed."""
    sample = "\n".join(line.text for turn in turns[:SAMPLE_TURNS] for line in turn.lines)
    players, are_sure = _in_seat_order(players_in(sample, names), turns), True
    for player, words in enumerate(layout.card_words):
        if "opponent" in words and {"you", "your"} & layout.card_words[1 - player]:
            players = Players(*[[r"\byou\b"], [r"\bopponent\b"]][:: 1 if player else -1])
    if {mention.player for mention in players.mentions(sample)} != set(PLAYERS):
        players, are_sure = _with_turn_winners(_with_own_labels(players, layout, turns, sample), layout, turns)
    machines = {each.player: sample[each.start : each.end] for each in players.mentions(sample)}
    called = [name if MACHINE.fullmatch(name := machines.get(player, "")) else SEATS[player] for player in PLAYERS]
    return WinnerReader(players, called, answers, are_sure)


def with_closing_names(reader: WinnerReader, closings: Sequence[Closing]) -> WinnerReader:
    """Add names that only the closings of a game that each player won have."""
    if all(read_outcome(closing.text, reader.players).winners for closing in closings):
        return reader
    run, step, _ = closings[0].line
    players = with_swapped_names(reader.players, [closing.text for closing in closings], run.echoed(0, step))
    return WinnerReader(players, reader.names, reader.answers, labels_are_sure=False) if players else reader


def announced_by_name(layout: Layout, reader: WinnerReader, showings: Sequence[Showing]) -> dict[str, int]:
    """The templates that plainly say who wins a turn or a war. With no counts, only names can show a wrong winner."""
    if not reader.labels_are_sure:
        return {}
    lines = {
        template: line.text
        for showing in showings
        for template, line in zip(showing.templates, showing.lines, strict=True)
        if template in layout.winning_lines or (showing.is_tie and line.offset > showing.cards[-1].line.offset)
    }
    # A closing message inside the loop names whoever leads, and not who takes the turn.
    plain = {template for showing in showings if not showing.is_tie for template in showing.templates}
    closing = {each for each in plain - layout.winning_lines.keys() if GAME_OVER.search(lines.get(each, ""))}
    named = {template: _taker(text, reader.players) for template, text in lines.items() if template not in closing}
    known = {template: player for template, player in named.items() if player is not None}
    agrees = all(known.get(template) == player for template, player in layout.winning_lines.items())
    are_seated = agrees or len(_first_named(reader.players, showings)) == 1
    return known if are_seated and set(known.values()) == set(PLAYERS) else {}


def _taker(line: str, players: Players) -> int | None:
    said = read_outcome(line, players)
    if said.winners or said.losers:
        return said.winner if said.is_plain else None
    mentioned = {claim.player for claim in said.mentioned}
    return mentioned.pop() if len(mentioned) == 1 and TAKES.search(line) else None


def closing_of(end: GameEnd, layout: Layout, players: Players) -> Closing:
    """Of the lines from the last cards on, those that an ordinary turn does not have."""
    showing, lines, seen = end.showing, [], set()
    awaits_name = False
    for line, template in zip(showing.lines, showing.templates, strict=True):
        unusual = template not in layout.usual_lines or (template in seen and not end.in_war)
        if unusual or (awaits_name and len(template.split()) <= LONGEST_NAME):
            lines.append(line)
        awaits_name = unusual and not players.mentions(line.text)
        seen.add(template)
    text = "\n".join(line.text for line in lines)

    def locate(offset: int | None) -> Evidence:
        return showing.at(showing.lines[-1] if offset is None else lines[text.count("\n", 0, offset)])

    return Closing(text, locate)


def _in_seat_order(players: Players, turns: Sequence[Showing]) -> Players:
    """The first seat is that of the card shown first, which may be the computer's."""
    return Players(*players.labels[::-1]) if _first_named(players, turns) == {1} else players


def _first_named(players: Players, showings: Sequence[Showing]) -> set[int]:
    """On the line of a first card. Where that is now one player and now the other, it names the winner."""
    return {each.player for showing in showings[:SAMPLE_TURNS] for each in players.mentions(showing.lines[0].text)[:1]}


def _with_own_labels(players: Players, layout: Layout, turns: Sequence[Showing], sample: str) -> Players:
    """Add the word that stands by a player's card or count, preferring one that also comes with that player's wins."""
    by_counts = [count.words if count else frozenset() for count in layout.found.seats]
    spelt = {fold(word): word for word in WORD.findall(sample)}
    labels = []
    for player in PLAYERS:
        by_card, by_count = layout.card_words[player], by_counts[player] - by_counts[1 - player]
        likeness = {
            word: (
                abs(_leaning(word, turns, player)) > 0.5,
                word in by_card & by_count,
                "_" in word or spelt.get(word, word)[0].isupper(),
            )
            for word in sorted(by_card | by_count)
        }
        word = max(likeness, key=likeness.__getitem__, default="")
        if not word or not any(likeness[word]):
            return players
        labels.append(_as_spelt(word, spelt))
    return players.also(*labels)


def _as_spelt(word: str, spelt: Mapping[str, str]) -> str:
    return " ".join(spelt.get(part, part) if len(part) > 1 else part for part in word.split("_"))


def _with_turn_winners(players: Players, layout: Layout, turns: Sequence[Showing]) -> tuple[Players, bool]:
    """Add the one word by which the lines that announce each player's turns differ, if it names nobody yet.

    Also gives whether the labels are sure. That word may as well be the loser's name, so it makes nothing sure.
    """
    lines = [{line for line, winner in layout.winning_lines.items() if winner == player} for player in PLAYERS]
    said = [{word for line in own for word in line.split()} for own in lines]
    own = [said[player] - said[1 - player] for player in PLAYERS]
    if any(len(words) != 1 or winning_word(min(words)) or LOSES.search(min(words)) for words in own):
        return players, True
    spelt = {fold(word): word for turn in turns for line in turn.lines for word in WORD.findall(line.text)}
    first, second = (_as_spelt(words.pop(), spelt) for words in own)
    named = [[mention.player for mention in players.mentions(label)] for label in (first, second)]
    if any(named):
        return players, named != [[1], [0]] or any(LOSES.search(line) for line in lines[0])
    return players.also(first, second), False


def _leaning(word: str, turns: Sequence[Showing], player: int) -> float:
    """How much more often the word comes in a turn that this player wins."""
    times: tuple[list[int], list[int]] = ([], [])
    for turn in turns:
        times[higher(*turn.pair) != player].append(" ".join(turn.templates).split().count(word))
    return sum(times[0]) / max(len(times[0]), 1) - sum(times[1]) / max(len(times[1]), 1)
