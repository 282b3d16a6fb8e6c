from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import given
from hypothesis import strategies as st

from game.records import (
    RecordError,
    Settings,
    latest_unfinished,
    load,
    load_settings,
    save_settings,
)
from game.rules import Rules
from game.rules.cards import CARDS
from game.rules.notation import MAX_CARDS, parse_position
from game.rules.options import OPTIONS
from game.seats.line_up import LineUp, Seat
from game.words.letters import clean_name
from tests.records.playing import Sitting, actions_of, header, open_round, state
from tests.records.samples import (
    EVENING,
    MATCH,
    MATCH_1,
    SETTINGS,
    SETTINGS_1,
    examples,
    store,
    with_a_line_changed,
    with_a_value_changed,
    with_bytes_changed,
)
from tests.records.stored import list_matches, statistics

RULES = st.fixed_dictionaries(
    {name: st.sampled_from(values[:1000]) for name, values in OPTIONS.items()}
).map(Rules().changed)


@st.composite
def headers(draw):
    rules = draw(RULES)
    seats = draw(st.sampled_from(range(4, 11, 2) if rules.teams else range(2, 11)))
    return header(rules, seats, draw(st.integers()))


@examples(60)
@given(headers(), st.lists(st.integers(1, 250), min_size=1, max_size=3))
def test_a_match_saved_and_loaded_at_any_action_equals_the_original(header, stretches):
    sitting = Sitting.new(header)
    for stretch in stretches:
        record = load(sitting.play(stretch).leave())
        assert record.header == header
        assert actions_of(record) == sitting.actions
        assert record.match().results == sitting.match.results
        assert record.match().deal() == sitting.match.deal()
        assert state(open_round(record)) == state(sitting.game)
        sitting.recorder = Sitting.resumed(record).recorder
    sitting.leave()


@examples(20)
@given(headers(), st.integers(1, 200))
def test_a_resumed_match_goes_on_as_if_it_had_never_stopped(header, stop):
    unbroken = Sitting.new(header).play(stop + 200)
    first = Sitting.new(header).play(stop)
    second = Sitting.resumed(load(first.leave()))
    second.random, second.actions = first.random, first.actions
    assert second.play(200).leave().read_bytes() == unbroken.leave().read_bytes()


ANY_TEXT = st.text(st.characters() | st.sampled_from('\0\n\r"\\[{\ufeff\ud800'), max_size=80)
PILES = st.builds(
    lambda cards, count: " ".join(card.name for card in (cards * count)[:count]),
    st.lists(st.sampled_from(CARDS), min_size=1, max_size=6),
    st.sampled_from((1, 2, 7, MAX_CARDS)),
)


@st.composite
def any_headers(draw):
    usual = draw(headers())
    seats = tuple(
        draw(st.builds(Seat, ANY_TEXT, ANY_TEXT, st.integers(0, 10))) for _ in usual.line_up.seats
    )
    return replace(usual, line_up=LineUp(draw(ANY_TEXT), usual.line_up.rules, seats))


@examples(60)
@given(any_headers(), st.data())
def test_whatever_the_game_accepts_and_writes_it_reads(header, data):
    seats = st.integers(0, len(header.line_up.seats) - 1)
    given = {
        "hands": [data.draw(PILES) for _ in header.line_up.seats],
        "draw": data.draw(st.just("") | PILES),
        "discard": data.draw(PILES),
        "colour": data.draw(st.sampled_from("rygb")),
        "turn": data.draw(seats),
        "direction": data.draw(st.sampled_from((1, -1))),
        "called": data.draw(st.lists(seats)),
    }
    sitting = Sitting.new(header).deal(parse_position(given, header.line_up.rules))
    write, times = sitting.recorder.action, st.integers() | st.just(2**53 + 1)
    at, reaction = data.draw(times), data.draw(times)
    sitting.recorder.action = lambda action, _, events, __: write(action, at, events, reaction)
    record = load(sitting.play(60).leave())
    assert actions_of(record) == sitting.actions
    assert state(open_round(record)) == state(sitting.game)


@examples(60)
@given(header=any_headers(), scancode=st.integers(1, 511))
def test_whatever_settings_the_game_writes_it_reads(home, header, scancode):
    (home / "settings.json").unlink(missing_ok=True)
    last = header.line_up
    sets = {header.line_up.title: header.line_up.rules}
    assert not save_settings(Settings(keys={"uno": scancode}, rule_sets=sets, last_table=last))
    settings, faults = load_settings()
    assert faults == []
    assert [*settings.rule_sets.values()] == [settings.last_table.rules] == [header.line_up.rules]


@examples(300)
@given(st.text(" a\u00a0\u200b\u200c\u200d\u0308\u212aé👩", max_size=30) | ANY_TEXT)
def test_a_name_that_was_written_reads_back_the_same(typed):
    assert clean_name(clean_name(typed)) == clean_name(typed)


@examples(300)
@given(
    content=with_bytes_changed(MATCH) | with_a_line_changed(MATCH_1) | with_a_line_changed(EVENING)
)
def test_a_mutated_match_plays_on_or_is_refused_in_a_sentence(tmp_path, monkeypatch, content):
    home = Path(mkdtemp(dir=tmp_path))
    monkeypatch.setenv("UNNO_HOME", str(home))
    path = store(home, content)
    assert len(list_matches(0, 9)) == 1
    latest_unfinished()
    try:
        record = load(path)
    except RecordError as error:
        assert str(error).isprintable()
        record = error.salvage
    assert bool(statistics()) == bool(record and not record.is_salvage)
    if record:
        sitting = Sitting.resumed(record).play(3)
        assert actions_of(load(sitting.leave())) == actions_of(record) + sitting.actions
    if not record or record.is_salvage:
        assert path.read_bytes() == content


@examples(200)
@given(content=with_bytes_changed(SETTINGS_1) | with_a_value_changed(SETTINGS).map(str.encode))
def test_mutated_settings_are_saved_onto_or_left_untouched(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(content)
    settings, faults = load_settings()
    assert all(str(fault).isprintable() for fault in faults)
    settings.large_text = not settings.large_text
    if save_settings(settings):
        assert settings == Settings(large_text=True)
        assert (home / "settings.json").read_bytes() == content
    else:
        assert load_settings()[0] == settings
