"""`lab report --records`: real games beside bots."""

import json
from collections import Counter
from statistics import fmean

import pytest

import crocgames
from crocgames.config import record_lines
from crocgames.lab.real_games import RealGames
from tests.cli.command import invoke, invoked_complaint
from tests.support.seeds import seeded

HALLOWEEN = "halloween-crocs"


def records(count, name=HALLOWEEN, bots=(None, None), seconds=2, **options):
    """Of games played at random, in which every move took as long."""
    game, rng = crocgames.load(name, len(bots), **options), seeded(count)
    for _ in range(count):
        state = game.new_state()
        while state.actor is not None:
            state.apply(state.random_move(rng))
        record = state.record()
        times = [seconds] * len(record["moves"])
        yield record | {"bots": [*bots], "seconds": times, "played_for": []}


def lines(some):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in some)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.jsonl"


def report(file, some, *flags):
    file.write_text(lines(some), "utf-8")
    done = invoke("lab", "report", *flags, "--records", file, "--games", 300, "--json")
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout, parse_constant=pytest.fail)
    found["told"] = " ".join(line for each in found["findings"] for line in each["sentences"])
    return found


def values(found, kind):
    return {row["name"]: row["value"] for row in found["figures"] if row["kind"] == kind}


def test_the_figures_are_those_of_the_games_with_seats_in_order_of_play(file):
    games = [*records(250, first=0), *records(60, first=1)]
    found, states = report(file, games), [*map(crocgames.replay, games)]
    assert len(found["rules"]) == 1
    measures = values(found, "people_measure")
    assert measures["turns"] == pytest.approx(fmean(state.view()["turns"] for state in states))
    assert measures["minutes"] == pytest.approx(fmean(len(g["moves"]) for g in games) * 2 / 60)
    starters = ((s.game.options["first"] in s.winners()) / len(s.winners()) for s in states)
    assert values(found, "people_seat")["1"] == pytest.approx(fmean(starters))
    moves = Counter(" ".join(move.split()[:2]) for game in games for move in game["moves"])
    got = moves["draw pirate"] + moves["snatch pirate"]
    assert values(found, "people_played")["pirate"] == pytest.approx(moves["play pirate"] / got)
    assert values(found, "played")["pirate"] != values(found, "check_played")["pirate"]
    assert "surely longer than trained's" in found["told"]
    assert "of the copies they get" in found["told"]


def test_games_are_grouped_by_rules_players_and_company(file):
    plain = (
        {key: each[key] for key in ("format", "game", "options", "players", "moves")}
        for each in records(6)
    )
    games = [
        *records(5),
        *records(4, bots=(None, "easy", "hard")),
        *records(3, bots=("easy", "easy")),
        *plain,
        *records(2, catch_up=1),
        *records(1, "kroko-loko"),
    ]
    found = report(file, games)
    lengths = [row for row in found["figures"] if row["name"] == "turns" and row["games"] < 300]
    assert [(row["rules"], row["players"], row["kind"], row["games"]) for row in lengths] == [
        ("Halloween Crocs with the default rules", 2, "people_measure", 5),
        ("Halloween Crocs with the default rules", 2, "unknown_measure", 6),
        ("Halloween Crocs with the default rules", 2, "bots_measure", 3),
        ("Halloween Crocs with the default rules", 3, "mixed_measure", 4),
        ("Halloween Crocs with catch_up=1", 2, "people_measure", 2),
        ("Kroko Loko with the default rules", 2, "people_measure", 1),
    ]
    assert found["told"].count("too few games to tell anything") == 6
    assert "surely" not in found["told"]
    only = report(file, games, HALLOWEEN, "--players", 3)["records"]
    assert (only["games"], only["not_asked_for"]) == (4, 17)


def test_a_page_is_written_from_one_game_and_has_no_name_in_it(file):
    (game,) = records(1, seconds=None)
    file.write_text(lines([game | {"players": ["<b>Zed", "Quill"]}]))
    done = invoke("lab", "report", "--records", file, "--games", 40, cwd=file.parent)
    page = (file.parent / "report.html").read_text()
    assert "From 1 recorded game," in page
    assert "no times were recorded" in page
    assert "Quill" not in page + done.stdout


def test_among_bots_only_the_peoples_cards_and_wins_count(file):
    games = [*records(40, bots=("easy", None))]
    found, states = report(file, games), [*map(crocgames.replay, games)]
    won = fmean((1 in state.winners()) / len(state.winners()) for state in states)
    assert values(found, "mixed_skill")["person"] == pytest.approx(won - 0.5)
    assert "cannot tell if the seats are fair" in found["told"]
    seen = (event for state in states for event in state.observe(1).history)
    got = sum(
        e["seat"] == 1 and e["card"] == "mummy"
        for e in seen
        if e["type"] in ("deal", "draw", "fetch", "snatch")
    )
    held = sum(state.view(1)["hand"].count("mummy") for state in states)
    assert values(found, "mixed_held")["mummy"] == pytest.approx(held / got)


def test_a_seat_that_a_stand_in_played_is_a_bots_and_a_break_is_not_playing_time(file):
    games = [*records(2, seconds=0)]
    for played_for, game in enumerate(games, 2):
        state, own = crocgames.load(HALLOWEEN).new_state(), []
        for index, move in enumerate(game["moves"]):
            own += [index] * (state.actor == 1)
            state.apply(move)
        game["seconds"][own[0]] = 86_400
        game["played_for"] = own[:played_for]
    found = report(file, games)
    assert [values(found, f"{who}_measure")["minutes"] for who in ("people", "mixed")] == [2, 2]


@pytest.mark.parametrize(("known", "minutes"), [(10, 6), (9, None)])
def test_a_few_unknown_times_count_as_average_ones(file, known, minutes):
    (game,) = records(1, seconds=0)
    game["seconds"][: known + 2] = [None, None, *[30] * known]
    assert values(report(file, [game]), "people_measure").get("minutes") == minutes


def test_unfinished_games_are_left_out_and_counted(file):
    whole, other = records(2, seconds=None)
    found = report(file, [whole, other | {"moves": other["moves"][:-1], "seconds": None}])
    assert (found["records"]["games"], found["records"]["unfinished"]) == (1, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_windows_saves_it_reads_the_same(file, encoding):
    games = [game | {"players": ["Zoë", "Jo"]} for game in records(3)]
    file.write_bytes(("\r\n" + lines(games).replace("\n", "\r\n\r\n")).encode(encoding) * 2)
    real = RealGames(file, None, None)
    assert ([group.games for (group,) in real.rule_sets], real.repeated) == ([3], 3)


def test_a_repeated_game_counts_once_whatever_its_names_and_says_so(file):
    first, second = records(2)
    saved = {key: first[key] for key in ("format", "game", "moves")}
    saved |= {"options": {}, "players": ["Ann", "Ben"]}
    found = report(file, [first, second, first, saved])
    assert (found["records"]["games"], found["records"]["repeated"]) == (2, 2)
    for flags, stream in (([], "stdout"), (["--csv"], "stderr")):
        done = invoke("lab", "report", "--records", file, "--games", 40, *flags, cwd=file.parent)
        assert "in the file were left out: 2." in " ".join(getattr(done, stream).split())


@pytest.mark.parametrize(("times", "counted"), [((2, 2), 1), ((2, 3), 2), ((None, None), 2)])
def test_a_game_that_luck_may_repeat_is_told_apart_by_its_times(file, times, counted):
    games = [
        game for each in times for game in records(1, "kroko-loko", seconds=each, turn_limit=2)
    ]
    file.write_text(lines(games))
    real = RealGames(file, None, None)
    assert (real.rule_sets[0][0].games, real.repeated, real.alike) == (
        counted,
        2 - counted,
        counted - 1,
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "Upgrade crocgames"),
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"options": {"slots": 99}}, "slots must be from 3 to 8"),
        ({"moves": ["pass"], "seconds": None}, "Move 1: 'pass' is not legal"),
        ({"bots": ["easy"]}, "a level or null for each seat"),
        ({"seconds": [1]}, "a time for each move"),
        ({"moves": ["draw bat"], "seconds": [float("nan")]}, "below 0"),
        ({"played_for": [10**6]}, "a move that it does not have"),
        ('{"format": 1, "game": "hallo', "is not a whole record"),
        ("[]", "A record is a JSON object"),
        pytest.param("[" * 100_000, "is not a whole record", id="deep"),
        pytest.param(" " * record_lines.MAX_LINE + "{}", "more than 4,000,000", id="long"),
    ],
)
def test_a_bad_line_is_named(file, change, cause):
    good, other = records(2)
    bad = change if isinstance(change, str) else json.dumps(other | change)
    file.write_text(f"{lines([good])}\n{bad}\n{lines([good])}")
    told = invoked_complaint("lab", "report", "--records", file, cwd=file.parent)
    assert f"{file}: line 3: " in told
    assert cause in told
    assert [*file.parent.iterdir()] == [file]


def test_a_file_that_is_missing_empty_or_to_be_overwritten_is_refused(tmp_path):
    def complaint(*flags):
        return invoked_complaint("lab", "report", *flags, cwd=tmp_path)

    assert "Name a game" in complaint()
    assert "Cannot read games" in complaint("--records", "games")
    (tmp_path / "games").touch()
    assert "has no finished game" in complaint("--records", "games")
    assert "were read" in complaint("--records", "games", "--out", "games")


def test_a_long_file_is_summed_as_it_is_read(file):
    file.write_text(lines(records(1010, turn_limit=2)))
    ((group,),) = RealGames(file, None, None).rule_sets
    assert (group.earlier.games, group.figures.games) == (1000, 1010)
