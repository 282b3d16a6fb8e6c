import json

import pytest

from game.app import main
from game.records import Header, Recorder, load
from game.rules import PRESETS, Result, Round, parse_action
from game.rules.notation import parse_position
from game.seats.line_up import HUMAN, LineUp, Seat
from tests.coach.rounds import DAY, store


def test_json_judges_each_persons_choices_in_the_finished_rounds(capsys):
    path = store(["random", "easy", "random"], 2, people=(0, 2), unfinished=6)
    assert main(["review", str(path), "--json"]) == 0
    answer, record = json.loads(capsys.readouterr().out), load(path)
    assert [each["round"] for each in answer["rounds"]] == [1, 2]
    for index, each in enumerate(answer["rounds"]):
        steps = [choice["step"] for choice in each["choices"]]
        assert list(each) == ["round", "choices"] and steps == sorted(steps)
        assert {choice["played"][0] for choice in each["choices"]} == {"0", "2"}
        for choice in each["choices"]:
            assert list(choice) == ["step", "played", "best", "chance", "cost", "mistake"]
            game, _ = record.rebuild(index, choice["step"])
            assert choice["played"] == str(record.rounds[index].steps[choice["step"]].action)
            assert parse_action(choice["best"], 3) in game.moves()
            assert 0 <= choice["cost"] <= choice["chance"] <= 1
            assert isinstance(choice["mistake"], bool)


def test_text_has_a_line_for_each_round_and_the_better_move_for_each_mistake(capsys):
    path = store(["random", "normal"], 5, rules=PRESETS["party"])
    main(["review", str(path), "--json"])
    rounds = json.loads(capsys.readouterr().out)["rounds"]
    main(["review", str(path)])
    text = capsys.readouterr().out
    assert text.startswith("Round 1: You ") and text.count("Round ") == 5
    assert text.count("Better: ") == sum(c["mistake"] for r in rounds for c in r["choices"]) > 0


def test_a_match_with_no_finished_round_says_so(capsys):
    path = store(["easy", "easy"], 0, unfinished=3)
    assert main(["review", str(path)]) == main(["review", str(path), "--json"]) == 0
    said = capsys.readouterr().out.splitlines()
    assert said == ["No person has finished a round in this match.", '{"rounds": []}']


@pytest.mark.parametrize("damage", ["missing", "folder", "empty", "bad line"])
def test_a_bad_file_is_named_and_nothing_is_printed(damage, capsys):
    path = store(["easy", "easy"])
    lines = path.read_text("utf-8").splitlines(keepends=True)
    path.unlink()
    if damage == "folder":
        path.mkdir()
    elif damage != "missing":
        path.write_text("".join([*lines[:3], "milk\n", *lines[3:]]) * (damage != "empty"), "utf-8")
    assert main(["review", str(path), "--json"]) == 2
    out, error = capsys.readouterr()
    assert out == "" and path.name in error and error.count("\n") == 1
    assert ("line 4" in error) == (damage == "bad line")


def test_a_stored_match_of_house_rules_opens_and_is_reviewed(capsys):
    options = {"several": True, "deflect": True, "finish": "number", "stacking": "any"}
    rules = PRESETS["party"].changed(options | {"scoring": "places"})
    path = store(["normal"] * 4, rules=rules)
    assert sorted(load(path).rounds[0].result.points) == [0, 1, 2, 3]
    main(["review", str(path), "--json"])
    [played] = json.loads(capsys.readouterr().out)["rounds"]
    assert played["choices"] and all(0 < each["chance"] <= 1 for each in played["choices"])
    main(["review", str(path)])
    assert f"of {len(played['choices'])} choices" in capsys.readouterr().out


@pytest.mark.parametrize("options", [{}, {"several": True, "finish": "no_wild"}])
def test_a_certain_win_let_go_is_a_mistake_under_any_rules(options, capsys):
    rules = PRESETS["classic"].changed({"uno": "auto", **options})
    start = parse_position({"hands": ["r4 rR yR W+4", "r1"], "discard": "r7"}, rules)
    game, seats = Round(rules, start), (Seat("You", HUMAN), Seat("Fox", "normal"))
    recorder = Recorder.create(Header(LineUp("Classic", rules, seats), 0, DAY))
    recorder.start_round(start)
    for text in ("0 play r4", "1 play r1"):
        recorder.action(action := parse_action(text, 2), 0, game.apply(action))
    recorder.end_round(Result(1, game.points()))
    recorder.close()
    main(["review", str(recorder.path), "--json"])
    [choice] = json.loads(capsys.readouterr().out)["rounds"][0]["choices"]
    assert (choice["mistake"], choice["best"], choice["chance"]) == (True, "0 play rR", 1)
    main(["review", str(recorder.path)])
    assert "red Reverse, yellow Reverse, Draw 4 (red), red 4." in capsys.readouterr().out
