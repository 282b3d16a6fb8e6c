from hypothesis import given
from hypothesis import strategies as st

from game.records import (
    RecordError,
    Settings,
    latest_unfinished,
    list_matches,
    load,
    load_settings,
    save_settings,
    statistics,
)
from game.rules import Rules
from game.rules.options import OPTIONS
from tests.records.playing import Sitting, actions_of, header, open_round, state
from tests.records.samples import (
    MATCH,
    SETTINGS,
    examples,
    store,
    with_a_line_changed,
    with_a_value_changed,
    with_bytes_changed,
)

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


@examples(300)
@given(content=with_bytes_changed(MATCH) | with_a_line_changed(MATCH))
def test_a_mutated_match_plays_on_or_is_refused_in_a_sentence(
    tmp_path_factory, monkeypatch, content
):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("UNNO_HOME", str(home))
    path = store(home, content)
    assert len(list_matches(0, 9)) == list(statistics())[-1].read == 1
    latest_unfinished()
    try:
        record = load(path)
    except RecordError as error:
        assert str(error).isprintable()
        assert path.read_bytes() == content
    else:
        sitting = Sitting.resumed(record).play(3)
        assert actions_of(load(sitting.leave())) == actions_of(record) + sitting.actions


@examples(200)
@given(content=with_bytes_changed(SETTINGS) | with_a_value_changed(SETTINGS).map(str.encode))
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
