"""Whom a closing message names as the winner."""

import re
from functools import lru_cache
from typing import NamedTuple

from . import words
from .players import Mention, Players
from .slots import shape_of

# From the narrowest to the widest stretch of text in which a word finds the player that it speaks of.
BOUNDARIES = (
    re.compile(r"[.!?;,\n。！，]|\s[-–—|]\s|\b(?:so|because|and|but|while|since|as|donc|et|y|und)\b", re.IGNORECASE),
    re.compile(r"[.!?\n。！]"),
    re.compile(r"\n"),
)
TALLY = re.compile(r"\s*[:=]\s*\d+\s*(?:$|[\n,|])|\s+\d+\s+(?:points?|pts|cards?)\b", re.IGNORECASE)
COUNT = re.compile(r"\W{1,4}\d")
GAMES_WON = re.compile(r"\s+\d+\s+(?:games?|times?|match)", re.IGNORECASE)
DENIED = re.compile(r"(?:\bnot|n't|\bno|\bnobody|\bno one)\s+(?:\w+\s+)?$", re.IGNORECASE)
HANDED_TO = re.compile(r"\s+(?:\w+\s+)?(?:to|by|for)\s+(?:the\s+)?", re.IGNORECASE)  # "the win goes to B"
TRANSITIVE = re.compile(r"beats?|beaten|defeat(?:s|ed)", re.IGNORECASE)
AGAINST = re.compile(r"\b(?:against|over|vs|to|by|contre|contra|gegen|contro|tegen)\b", re.IGNORECASE)
SAME_SUBJECT = re.compile(r"\b(?:and|et|y|und|e|en)\s+(?:(?:so|has|thus|a|ha|hat)\s+)?$", re.IGNORECASE)
UNNAMED_OTHER = re.compile(r"\b(?:other|opponent|l'autre|adversaire|otro|oponente|rival|andere|gegner)\b", re.I)
PLAIN_GAP = 3  # words, at the most, between a name and the word that says it won


class Claim(NamedTuple):
    player: int
    offset: int
    is_plain: bool = True  # or it rests on a guess at the sentence's grammar


class Outcome(NamedTuple):
    """What a message says, each list in reading order. A caller weighs it against what the game showed."""

    winners: list[Claim]
    losers: list[Claim]
    quitters: list[Claim]
    mentioned: list[Claim]
    speaks_of_winning: bool
    speaks_of_draw: bool
    announcement: str  # the shape of the line that names a winner

    @property
    def winner(self) -> int | None:
        """The one player who is said to win; None where nobody is, or both are."""
        named = {claim.player for claim in self.winners}
        return named.pop() if len(named) == 1 else None

    @property
    def is_plain(self) -> bool:
        """Whether the winner is named clearly enough to fail a student on these words alone."""
        return any(claim.is_plain for claim in self.winners)

    def repeats(self, other: "Outcome") -> bool:
        """Whether both name one winner in the same words. If their games had different winners, one is wrong."""
        return self.winner is not None and (self.winner, self.announcement) == (other.winner, other.announcement)


def winning_word(text: str) -> re.Match[str] | None:
    """A verb of winning, or else a word for or to the winner."""
    return words.WINS.search(text) or words.WINNER.search(text)


@lru_cache(maxsize=64)
def read_outcome(text: str, players: Players) -> Outcome:
    mentions = players.mentions(text)

    def claims(cue: re.Pattern[str], is_verb: bool, widest: int = len(BOUNDARIES)) -> list[Claim]:
        cues = _cues(cue, text, mentions)
        cues = [each for each in cues if not (cue is words.WINS and _counts_games(text, each, mentions))]
        found = [(each, _subject(text, each, mentions, is_verb, widest)) for each in cues]
        return [Claim(who.player, each.start(), _is_plain(text, each, who, mentions)) for each, who in found if who]

    winners = claims(words.WINS, True) + claims(words.WINNER, False)
    winners = [claim for claim in winners if claim.is_plain] or winners
    losers = claims(words.LOSES, True, widest=2)
    winners = [claim for claim in winners if all(claim.player != lost.player for lost in losers)] or winners
    speaks_of_winning = bool(_cues(words.WINS, text, mentions) or _cues(words.WINNER, text, mentions))
    if not winners:
        winners = _named_on_next_line(text, mentions)
    return Outcome(
        winners=sorted(winners, key=lambda claim: claim.offset),
        losers=losers,
        quitters=claims(words.QUITS, True, widest=2),
        mentioned=[Claim(mention.player, mention.start) for mention in mentions],
        speaks_of_winning=speaks_of_winning,
        speaks_of_draw=bool(words.DRAW.search(text)),
        announcement=shape_of(text.split("\n")[text.count("\n", 0, winners[0].offset)]) if winners else "",
    )


def _cues(cue: re.Pattern[str], text: str, mentions: list[Mention]) -> list[re.Match[str]]:
    """The cue words, but for "did not win", "wins: 2", "wins 5 points", "was defeated" and a player called Victor."""
    nameless = list(text)
    for mention in mentions:  # which also parts a name from a word that touches it
        nameless[mention.start : mention.end] = " " * (mention.end - mention.start)
    return [
        found
        for found in cue.finditer("".join(nameless))
        if not DENIED.search(text[max(found.start() - 20, 0) : found.start()])
        and not TALLY.match(text, found.end())
        and not (found[0].lower() == "defeated" and _is_passive(text, found))
    ]


def _is_passive(text: str, verb: re.Match[str]) -> bool:
    before = text[max(verb.start() - 10, 0) : verb.start()]
    return text.startswith(" by", verb.end()) or bool(re.search(r"\b(?:been|was|were|is|are) $", before, re.IGNORECASE))


def _line_around(text: str, cue: re.Match[str]) -> tuple[int, int]:
    return text.rfind("\n", 0, cue.start()) + 1, (text + "\n").index("\n", cue.end())


def _counts_games(text: str, cue: re.Match[str], mentions: list[Mention]) -> bool:
    """As in "Games won: A 0, B 1", "A has 2 wins" and "A has won 2 games"."""
    start, end = _line_around(text, cue)
    before = [mention for mention in mentions if start <= mention.start < cue.start()]
    counted = {
        mention.player for mention in mentions if cue.end() <= mention.start < end and COUNT.match(text, mention.end)
    }
    lead = text[before[-1].end if before else start : cue.start()]
    is_noun = cue[0].lower().startswith("win") and bool(re.search(r"\d+ (?:games? )?$", lead)) and bool(before)
    return is_noun or (len(counted) == 2 and not before) or bool(GAMES_WON.match(text, cue.end()))


def _subject(text: str, cue: re.Match[str], mentions: list[Mention], is_verb: bool, widest: int) -> Mention | None:
    for boundary in BOUNDARIES[:widest]:
        start = max((found.end() for found in boundary.finditer(text, 0, cue.start())), default=0)
        end = found.start() if (found := boundary.search(text, cue.end())) else len(text)
        before = [mention for mention in mentions if start <= mention.start < cue.start()]
        after = [mention for mention in mentions if cue.end() <= mention.start < end]
        gap = text[cue.end() : after[0].start] if after else ""
        if after and cue.re is words.WINS and HANDED_TO.fullmatch(gap):
            return after[0]
        if is_verb and (TRANSITIVE.fullmatch(cue[0]) or AGAINST.search(gap)):
            after = []  # "you beat B" and "you lost to B" are not about B
        if before and after:
            # In "A gives up: vince B" the verb comes first, as it may in many languages.
            is_inverted = is_verb and gap == " " and bool(re.search(r"\w+\W+\w|:", text[before[-1].end : cue.start()]))
            return after[0] if is_inverted or _points_forward(gap, is_verb) else before[-1]
        if before or after:
            subject = before[-1] if before else after[0]
            if is_verb and len(before) > 1 and SAME_SUBJECT.search(text, start, cue.start()):
                subject = before[0]  # "A beats B and wins"
            # In "Player 1 quit. You win!" the one who is named is not the one who wins.
            borrowed = boundary is not BOUNDARIES[0] and cue.re in (words.WINS, words.WINNER)
            rest = text[start:end]
            return None if borrowed and (words.QUITS.search(rest) or words.LOSES.search(rest)) else subject
        if UNNAMED_OTHER.search(text, start, end):
            return None
    return None


def _is_plain(text: str, cue: re.Match[str], subject: Mention, mentions: list[Mention]) -> bool:
    """The name stands right by the word, or its line speaks of nobody else."""
    gap = text[min(cue.end(), subject.end) : max(cue.start(), subject.start)]
    start, end = _line_around(text, cue)
    between = len(re.findall(r"\w+", gap))
    if between and re.search(r"[.!?]\s", gap):  # the other sentence may have a subject whose name is unknown
        return False
    is_near = between <= PLAIN_GAP
    is_alone = all(each.player == subject.player for each in mentions if start <= each.start < end)
    stretch = gap if is_near else text[start:end]
    return (is_near or is_alone) and not any(word.search(stretch) for word in (words.QUITS, words.LOSES, UNNAMED_OTHER))


def _points_forward(gap: str, is_verb: bool) -> bool:
    """Whether a cue between two players speaks of the second, as in "Winner: B" and not in "A beats B"."""
    return bool(
        re.fullmatch(r"\s*:\s*" if is_verb else r"\W*(?:is|to|goes to|est|es|ist|a|à|para)?\W*", gap, re.IGNORECASE)
    )


def _named_on_next_line(text: str, mentions: list[Mention]) -> list[Claim]:
    """A name that stands alone below "And the winner is"."""
    claims = []
    for cue in _cues(words.WINNER, text, mentions):
        following = next((mention for mention in mentions if mention.start > cue.end()), None)
        if following:
            between = text[cue.end() : following.start].partition("\n")[2]
            rest_of_line = text[following.end :].partition("\n")[0]
            if not re.search(r"\w", between + rest_of_line):
                claims.append(Claim(following.player, following.start))
    return claims
