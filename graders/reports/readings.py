"""The accepted readings of open rules, as sentences. The JSON keeps their keys."""

SENTENCES = {
    "wins": {
        "on-holding": "A player wins by holding with enough points.",
        "at-once": "A player wins as soon as the turn's points are enough, without holding.",
    },
    "short_hand": {
        "loses": "A player with too few cards for a war loses.",
        "last-card": "A player with too few cards for a war plays their last one face up.",
    },
    "won_cards": {
        "bottom": "Won cards go to the bottom of the hand.",
        "won-pile": "Won cards go to a pile, which is taken up when the hand is empty.",
    },
    "war_keys": {"none": "A war plays through with no key.", "each-step": "Each step of a war waits for a key."},
    "kinds": {
        "matching": "Three or four of a kind scores the matching dice.",
        "all-five": "Three or four of a kind scores all five dice.",
        "exact": "Three or four of a kind scores exactly three or four dice.",
    },
    "full_house": {
        "three-and-pair": "Five alike are no full house.",
        "five-alike-too": "Five alike count as a full house.",
    },
    "large_straight": {
        "five-different": "Any five different faces are a large straight.",
        "in-a-row": "A large straight is five in a row.",
    },
    "yahtzee_bonus": {
        "by-code": "The Yahtzee bonus is claimed with its code.",
        "automatic": "The Yahtzee bonus comes by itself.",
    },
    "skip": {"uses-turn": "A skip uses up the turn.", "plays-again": "After a skip, the turn is played again."},
    "upper_bonus": {"none": "There is no upper bonus.", "paid": "The upper bonus is paid."},
    "chance_code": {
        "as-listed": "Yahtzee and chance have the codes that the handout lists.",
        "swapped": "Yahtzee and chance have each other's codes.",
    },
    "misfit": {
        "scores-zero": "Dice that do not fit a box score 0.",
        "refused": "Dice that do not fit a box are refused.",
    },
    "positions": {
        "one-line": "The dice to reroll are typed on one line.",
        "one-a-prompt": "The dice to reroll are typed one at a time.",
    },
    "second_question": {
        "each-die": "The second reroll is offered die by die.",
        "all-together": "The second reroll is offered for all the dice at once.",
    },
}


def reading_sentences(readings: dict[str, str]) -> list[str]:
    return [SENTENCES.get(rule, {}).get(reading) or _in_own_words(rule, reading) for rule, reading in readings.items()]


def _in_own_words(rule: str, reading: str) -> str:
    """For a rule that an instructor's own game leaves open."""
    if reading.endswith("."):
        return reading
    rule, reading = (text.replace("_", " ").replace("-", " ") for text in (rule, reading))
    return f'On {rule}, your program takes the reading "{reading}".'
