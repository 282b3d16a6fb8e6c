"""`unno review FILE`: each person's choices in the finished rounds of a match."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from game.records import Record, RecordError, load
from game.review.appraisal import Choice, Review
from game.review.stored import Played, finished_rounds
from game.review.work import finished
from game.rules.notation import write_cards
from game.words import review as words
from game.words.cast import Cast

from .pipe import until_closed


def print_review(path: Path | str, *, as_json: bool) -> int:
    """The whole file is checked first, so a faulty one prints nothing, and its status is 2."""
    try:
        record = load(path)
    except RecordError as error:
        print(error, file=sys.stderr)
        return 2
    if record.notice:
        print(record.notice, file=sys.stderr)
    with until_closed():
        for line in [_as_json(record)] if as_json else _as_text(record):
            print(line, flush=True)
    return 0


def _reviews(played: Played) -> list[Review]:
    return [finished(played.review(seat)) for seat in played.people]


def _as_json(record: Record) -> str:
    rounds = []
    for played in finished_rounds(record):
        choices = [choice for review in _reviews(played) for choice in review.choices]
        choices.sort(key=lambda choice: choice.step)
        rounds.append({"round": played.number, "choices": [_as_data(each) for each in choices]})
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


def _as_text(record: Record) -> Iterator[str]:
    rounds = [played for played in finished_rounds(record) if played.people]
    if not rounds:
        yield f"{words.NOTHING_TO_REVIEW}."
    for played in rounds:
        for review in _reviews(played):
            yield f"Round {played.number}: {review.summary(played.cast)}"
            for choice in review.mistakes:
                yield from _mistake(choice, played.cast)


def _mistake(choice: Choice, cast: Cast) -> Iterator[str]:
    view = choice.view
    hand, top = write_cards(view.hands[choice.played.seat]), view.top
    became = words.became(choice.chance, choice.cost)
    yield f"  step {choice.step}, holding {hand} on {top}: {choice.played}. {became}."
    said = [words.better(choice.best, view.rules, cast), *(r.text(cast) for r in choice.reasons)]
    yield f"    {' '.join(map(str, said))}"
