"""`unno review FILE`: each person's choices in the finished rounds of a match."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.coach import finished
from game.coach.appraisal import Choice, Review
from game.coach.remarks import remarks
from game.coach.stored import FinishedRound, finished_rounds
from game.records import Record
from game.rules.notation import write_cards
from game.words import Cast, Joined, Language
from game.words.alone import review as words
from game.words.common import ROUND_NUMBER
from game.words.languages import language

from .printing import print_from


def print_review(path: Path | str, *, as_json: bool, code: str | None = None) -> int:
    """The text is English, like all other output, unless the `code` of a language is given."""
    if as_json:
        return print_from(path, lambda record: [_as_json(record)])
    return print_from(path, lambda record: _as_text(record, language(code or "en")))


def _reviews(played: FinishedRound) -> list[Review]:
    return [finished(played.review(seat)) for seat in played.people]


def _as_json(record: Record) -> str:
    rounds = []
    for played in finished_rounds(record):
        choices = [choice for review in _reviews(played) for choice in review.choices]
        choices.sort(key=lambda choice: choice.step)
        rounds.append({"round": played.number, "choices": list(map(_as_data, choices))})
    return json.dumps({"rounds": rounds})


def _as_data(choice: Choice) -> dict[str, object]:
    return {
        "step": choice.step,
        "played": str(choice.played),
        "best": str(choice.best),
        "chance": round(choice.chance, 4),
        "cost": round(choice.cost, 4),
        "mistake": choice.is_mistake,
    }


def _as_text(record: Record, reader: Language) -> Iterator[str]:
    rounds = [played for played in finished_rounds(record) if played.people]
    if not rounds:
        yield f"{reader.say(words.NOTHING_TO_REVIEW)}."
    for played in rounds:
        for review in _reviews(played):
            heading = ROUND_NUMBER(number=played.number), review.summary(played.cast)
            yield reader.say(Joined(": ", heading))
            for choice in review.mistakes:
                yield from _mistake(choice, played.cast, reader)


def _mistake(choice: Choice, cast: Cast, reader: Language) -> Iterator[str]:
    view = choice.view
    hand, top = write_cards(view.hands[choice.played.seat]), view.top
    became = words.became(choice.chance, choice.cost)
    step = words.STEP(
        step=str(choice.step), hand=hand, top=str(top), action=str(choice.played), became=became
    )
    yield f"  {reader.say(step)}"
    yield f"    {' '.join(map(reader.say, remarks(choice, cast)))}"
