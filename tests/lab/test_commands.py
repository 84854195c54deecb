import base64
import csv
import io
import json
import os
import re
import signal
import subprocess

import pytest

from crocgames.lab.page import plots, sections
from tests.cli.command import crocgames, invoke, invoked_complaint
from tests.lab.studies import report_on, study_of
from tests.support import own_bots
from tests.support.docs import ROOT
from tests.support.seeds import announced
from tests.support.server import CROCGAMES, eventually

HALLOWEEN = "halloween-crocs"
QUICK = ["--games", 300, "--players", "2-3"]
KINDS = ["measure", "seat", "cards", "played", "held"]


def lab(*arguments, run=invoke, **more):
    done = run("lab", *arguments, **more)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout


def test_json_csv_and_page_give_the_same_figures_with_any_number_of_workers(tmp_path):
    figures = lab("report", HALLOWEEN, *QUICK, "--json", "--workers", 1, cwd=tmp_path)["figures"]
    assert not [*tmp_path.iterdir()]
    flags = ["--csv", "--workers", 2, "--out", tmp_path / "r.html"]
    table = lab("report", HALLOWEEN, *QUICK, *flags, run=crocgames)
    assert [*csv.DictReader(io.StringIO(table))] == [
        {name: "" if value is None else str(value) for name, value in row.items()}
        for row in figures
    ]
    assert all(row["low"] <= row["value"] <= row["high"] for row in figures)
    assert {row["kind"] for row in figures if not row["kind"].startswith("remedy_")} == {
        *KINDS,
        "skill",
        *(f"check_{k}" for k in KINDS),
    }
    page = (tmp_path / "r.html").read_text()
    assert f"takes {figures[0]['value']:.1f} (" in page
    assert "counts are our guess" in page
    assert "<b>trained</b> bots, checked with <b>medium</b>" in page


@pytest.mark.slow
def test_an_owners_deck_is_named_and_is_no_guess(tmp_path):
    (tmp_path / "mine.csv").write_text("candy2,30\npirate,6")
    told = lab("report", HALLOWEEN, *QUICK, "--deck", "mine.csv", cwd=tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert "<b>mine.csv</b>" in page
    assert "our guess" not in page + told
    assert max(map(len, told.splitlines())) < 80


def test_the_terminal_opens_in_short_and_says_once_that_the_bots_disagree(tmp_path):
    told = lab("report", HALLOWEEN, "--players", 8, "--games", 300, cwd=tmp_path)
    heading, *opening = told.partition("\n\n")[0].split("\n- ")
    assert heading == "In short"
    assert opening[0].startswith("The seats are ")
    assert len(re.findall(r"\.(?:\s|$)", " ".join(opening))) <= 5
    assert told.count("disagree") == 1
    assert "The bots disagree on the length" in told
    # One player count gives the measures nothing to be plotted against.
    assert (tmp_path / "report.html").read_text().count("<img") == 2


def test_a_plot_leaves_out_what_never_happens_and_what_another_shows():
    report = report_on(study_of(HALLOWEEN, [2, 3], "medium", 100))
    *_, course = sections.of_design(report)
    plot = course.plot(plots.WIDE)
    titles = ["Length", "Ties", "Playing time", "Starter wins", "Turn limit", "Empty deck"]
    assert [title for title in titles if f">{title}<" in plot] == ["Length", "Ties"]


def test_a_users_bot_can_play_the_games():
    flags = ["--players", 2, "--games", 10, "--bots", f"{own_bots.FILE}:First", "--json"]
    assert lab("report", HALLOWEEN, *flags)["complete"]


def test_a_setting_alone_is_compared_with_the_defaults():
    found = lab("compare", "kroko-loko", *QUICK, "--set", "land=2", "--json")
    assert [rules["options"]["land"] for rules in found["rules"]] == [10, 2]
    assert found["findings"][0]["topic"] == "Which is fairest?"
    changes = found["findings"][-1]
    seats, length, *_ = changes["sentences"][len(changes["disagreements"]) :]
    assert seats.startswith("Seats: ")
    assert length.startswith("Length: down by")


@pytest.mark.parametrize(
    ("vary", "option", "values"),
    [
        ("catch_up=0..2", "catch_up", [0, 1, 2]),
        ("slots = 5-3", "slots", [5, 4, 3]),
        ("steal_apples=false,TRUE", "steal_apples", [False, True]),
        ("apple_penalty=all, 0..1,", "apple_penalty", ["all", 0, 1]),
        ("deck.Candy 1=0,5..6", "candy1", [None, 5, 6]),
    ],
)
def test_an_option_is_varied_over_the_other_flags(vary, option, values):
    flags = ["--vary", vary, "--set", "deck.bat=7", "--players", 2, "--games", 40, "--json"]
    found = lab("compare", HALLOWEEN, *flags)
    options = [rules["options"] | rules["options"]["deck"] for rules in found["rules"]]
    assert [(each.get(option), each["bat"]) for each in options] == [(v, 7) for v in values]
    assert found["findings"][0]["topic"] == "Which is fairest?"


@pytest.mark.slow
def test_more_values_than_colours_are_plotted_by_value(tmp_path):
    flags = ["--vary", "deck.land=1..12", "--players", 2, "--games", 40, "--out", "c.html"]
    lab("compare", "kroko-loko", *flags, cwd=tmp_path)
    assert re.findall(r">([^<>]*) \(as now\)", (tmp_path / "c.html").read_text()) == [
        "deck.land=10"
    ]
    plots = re.findall(r'<img src="[^,]*,([^"]*)', (tmp_path / "c.html").read_text())
    assert [">deck.land<" in base64.b64decode(plot).decode() for plot in plots] == [True, True]


def test_lengths_are_given_in_minutes_at_the_stated_pace():
    flags = ["--players", 2, "--games", 40, "--turn-seconds", 30, "--json"]
    found = lab("report", "kroko-loko", *flags)["figures"]
    measures = {row["name"]: row["value"] for row in found if row["kind"] == "measure"}
    assert measures["minutes"] == pytest.approx(measures["turns"] / 2)


def test_the_second_bot_can_be_left_out_and_changes_no_figure_of_the_first():
    flags = ["report", "kroko-loko", "--players", 2, "--games", 40, "--json"]
    both, alone = lab(*flags), lab(*flags, "--check", "none")
    assert (both["check"], alone["check"]) == ("easy", None)
    assert [row for row in both["figures"] if "check" not in row["kind"]] == alone["figures"]


@pytest.mark.slow
def test_files_are_compared_with_the_first_and_their_names_stay_text(tmp_path):
    names = ["=1+1.toml", "<img src=x>$\\frac$.toml", "c.csv"]
    for name, text in zip(names, ["", "turn_limit = 5", "candy1,40"], strict=True):
        (tmp_path / name).write_text(text)
    table = lab("compare", HALLOWEEN, *names, *QUICK, "--csv", "--out", "c.html", cwd=tmp_path)
    rows = [*csv.DictReader(io.StringIO(table))]
    assert rows[0]["rules"] == "'=1+1.toml"
    assert {row["rules"] for row in rows if row["kind"] == "change"} == {*names[1:]}
    assert "<img src=x>" not in (tmp_path / "c.html").read_text()


def test_tuning_meets_its_aims_on_fresh_seeds_and_writes_that_deck(tmp_path):
    aims = ["--turns", 26, "--size", "60-70", "--keep", "Bats", "--keep", "ghost=0", "--no-fair"]
    effort = ["--players", 2, "--tries", 40, "--games", 150, "--bots", "medium", "--check", "none"]
    found = lab("tune", HALLOWEEN, *aims, *effort, "--json", cwd=tmp_path)
    deck = found["deck"]
    assert [deck[card] for card in ("bat", "ghost", "reaper", "devil")] == [3, 0, 1, 2]
    assert 60 <= sum(deck.values()) <= 70
    assert "misses the aim" in found["verdicts"]["the starting deck"][0]
    assert "meets the aim" in found["verdicts"]["the tuned deck"][0]
    flags = ["--deck", tmp_path / "tuned-deck.csv", "--bots", "medium", "--seed", announced(99)]
    again = json.loads(invoke("simulate", HALLOWEEN, *flags, "--json").stdout)
    assert again["turns"]["mean"] == pytest.approx(26, rel=0.08)


def test_tuning_says_which_house_rules_a_deck_list_leaves_out(tmp_path):
    effort = ["--players", 2, "--tries", 1, "--games", 4, "--bots", "medium", "--check", "none"]
    done = invoke(
        "lab", "tune", HALLOWEEN, "--set", "slots=6", *effort, "--out", tmp_path / "a.csv"
    )
    assert "It leaves out slots." in done.stderr


def test_tuning_stays_near_a_deck_that_meets_the_aims(tmp_path):
    effort = ["--players", 3, "--tries", 24, "--games", 300, "--bots", "medium", "--check", "none"]
    found = lab("tune", HALLOWEEN, *effort, "--json", cwd=tmp_path)
    start = found["check"]["rules"][0]["options"]["deck"]
    before, after = (
        f["value"]
        for f in found["check"]["figures"]
        if (f["kind"], f["name"]) == ("measure", "turns")
    )
    assert after == pytest.approx(before, rel=0.25)
    assert all(0.5 <= found["deck"][card] / count <= 2 for card, count in start.items())


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        # The mean of 19 and 33 turns is the aim.
        (
            "--players 2,4 --turns 26 --bots medium --check none",
            "misses the aim with 2 and 4 players",
        ),
        # The first bot meets it, and medium takes 70 turns.
        ("--players 8 --turns 25-35", "misses the aim with 8 players"),
        ("--players 2,8 --turns 15-35", "misses the aim with 8 players, and meets the aim with 2"),
    ],
)
def test_an_aim_must_hold_at_each_player_count_and_with_both_bots(tmp_path, flags, told):
    effort = ["--tries", 1, "--games", 50, "--no-fair", "--json"]
    found = lab("tune", HALLOWEEN, *flags.split(), *effort, cwd=tmp_path)
    assert found["met"] is False
    assert told in found["verdicts"]["the tuned deck"][0]


def test_tuning_changes_house_rules_with_counts_and_writes_a_rules_file(tmp_path):
    flags = ["--players", 2, "--vary", "catch_up=0..2", "--set", "overflow=stay", "--json"]
    effort = ["--tries", 8, "--games", 1000, "--bots", "medium", "--check", "easy"]
    found = lab("tune", HALLOWEEN, *flags, *effort, cwd=tmp_path)
    assert (found["rules"], found["met"]) == ({"catch_up": 1}, True)
    written = invoke("options", HALLOWEEN, "--rules", tmp_path / "tuned-rules.toml", "--json")
    before, after = (each["options"] for each in found["check"]["rules"])
    assert json.loads(written.stdout) == after
    assert (after["catch_up"], after["overflow"], after["deck"]) == (1, "stay", found["deck"])
    assert before["catch_up"] == 0


@pytest.mark.parametrize(("values", "moved"), [("0,1", True), ("all,20", False)])
def test_tuning_reports_a_card_whose_worth_it_moved_far(tmp_path, values, moved):
    flags = ["--players", 2, "--keep", "all", "--vary", f"apple_penalty={values}", "--no-fair"]
    effort = [
        "--turns",
        "5-50",
        "--tries",
        2,
        "--games",
        1000,
        "--bots",
        "medium",
        "--check",
        "none",
    ]
    told = lab("tune", HALLOWEEN, *flags, *effort, cwd=tmp_path)
    assert "the tuned deck meets every aim" in told
    assert bool(re.search(r"Apple: from \+1\d\.\d to \S+ points with 2 players", told)) == moved
    assert ("moved far" in told) == moved


@pytest.mark.parametrize("section", ["", "[halloween-crocs]\n"])
def test_tuning_spares_the_deck_that_a_rules_file_names(tmp_path, section):
    (tmp_path / "mine.csv").write_text("candy1,40\npirate,5\n")
    (tmp_path / "rules.toml").write_text(f'{section}deck = "mine.csv"')
    flags = ["--rules", "rules.toml", "--out", "mine.csv"]
    assert "were read" in invoked_complaint("lab", "tune", HALLOWEEN, *flags, cwd=tmp_path)


def test_rule_sets_for_different_players_are_not_silently_made_alike(tmp_path):
    for players in (3, 5):
        (tmp_path / f"{players}.toml").write_text(f"players = {players}")
    assert "--players" in invoked_complaint(
        "lab", "compare", HALLOWEEN, "3.toml", "5.toml", cwd=tmp_path
    )


def test_a_deck_that_tuning_leaves_as_it_is_gets_one_verdict(tmp_path):
    flags = ["--players", 2, "--tries", 1, "--games", 20, "--workers", 1]
    verdicts = lab("tune", "kroko-loko", *flags, "--json", cwd=tmp_path)["verdicts"]
    assert verdicts["the tuned deck"] == verdicts["the starting deck"]
    assert "With the starting deck" not in lab("tune", "kroko-loko", *flags, cwd=tmp_path)


def test_a_search_that_needs_fewer_games_than_planned_ends_with_a_full_bar(tmp_path):
    flags = ["--players", 2, "--tries", 1, "--games", 20, "--workers", 1]
    assert "100%" in invoke("lab", "tune", "kroko-loko", *flags, cwd=tmp_path).stderr


def test_an_aim_out_of_reach_is_owned_up_to(tmp_path):
    flags = ["--turns", 2, "--players", 2, "--tries", 4, "--games", 20, "--json"]
    verdicts = lab("tune", "kroko-loko", *flags, cwd=tmp_path)["verdicts"]
    assert "misses the aim" in verdicts["the tuned deck"][0]


@pytest.mark.slow
@pytest.mark.parametrize("players", ["2", "2-8"])
def test_ctrl_c_leaves_a_report_of_what_was_done(tmp_path, players):
    command = [*CROCGAMES, "lab", "report", HALLOWEEN, "--games", "100000000", "--workers", "2"]
    command += ["--players", players, "--seed", announced("0")]
    bar = tmp_path / "bar"
    with bar.open("w") as errors:
        running = subprocess.Popen(
            command,
            cwd=tmp_path,
            env=os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "120"},
            stderr=errors,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
    try:
        eventually(lambda: re.search(r"\d{5}/", bar.read_text(errors="ignore")))
        os.killpg(running.pid, signal.SIGINT)
        eventually(lambda: "Stopped." in bar.read_text(errors="ignore"))
        os.killpg(running.pid, signal.SIGINT)
        assert running.wait(120) == 130
    finally:
        running.kill()
    assert "Traceback" not in bar.read_text()
    page = (tmp_path / "report.html").read_text()
    assert "The run was stopped after" in page
    assert "a game takes" in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["report", "--players", "2-40"], "from 2 to 16"),
        (["report", "--players", "many"], "a range like 2-8"),
        (["report", "--out", "no/such/folder.html"], "Cannot write"),
        (["report", "--json", "--csv"], "not both"),
        (["report", "--bots", "medum"], "Did you mean 'medium'?"),
        (["report", "--out", "report.pdf"], "such as report.html"),
        (["report", "--set", "pirate=8"], "is a card. Give the counts with --deck"),
        (["report", "--set", "deck=examples/deck.csv"], "with --deck"),
        (["report", "--deck", "examples/house-rules.toml"], "with --rules"),
        (["report", "--set", "first=3"], "with 2 players"),
        (["report", "--check", "medum"], "Did you mean 'medium'?"),
        (["report", "--turn-seconds", "nan"], "from 0.1 to 600"),
        (["report", "--records", "README.md", "--set", "slots=3"], "Records bring their rules"),
        (["compare"], "--set OPTION=VALUE"),
        (["compare", "--vary", "catch_up"], "OPTION=0..2"),
        (["compare", "--vary", "catchup=0..2"], "Did you mean 'catch_up'?"),
        (["compare", "--vary", "catch_up=0..6"], "from 0 to 5"),
        (["compare", "--vary", "catch_up=1,1"], "at least two values"),
        (["compare", "--vary", "deck.apple=0..999999999"], "at most 21 values"),
        (["compare", "--vary", "deck.goblin=0..2"], "Unknown card"),
        (["compare", "--vary", "players=2..4"], "with --players"),
        (["compare", "--vary", "slots=3,4", "--vary", "catch_up=0,1"], "one option"),
        (["compare", "examples/deck.csv", "--vary", "slots=3,4"], "one option"),
        (["tune", "--size", "5"], "the search reaches"),
        (["tune", "--keep", "goblin"], "Unknown card"),
        (["tune", "--keep", "all"], "nothing to tune"),
        (["tune", "--turns", "0"], "from 1 to 10,000"),
        (["tune", "--vary", "deck.apple=1..3"], "for house rules"),
        (["tune", "--vary", "slots=3,4", "--vary", "slots=5,6"], "twice"),
        (["tune", "--vary", "slots=3,4", "--out", "mine.csv"], "such as mine.toml"),
        (["report", "--set", "deck.Candy 5=3"], "'Candy 5' is no card of this game"),
        (["tune", "--deck", "examples/deck.csv", "--out", "examples/deck.csv"], "were read"),
    ],
)
def test_a_mistake_is_told_before_any_game_is_played(arguments, cause):
    told = invoked_complaint("lab", arguments[0], HALLOWEEN, *arguments[1:], cwd=ROOT)
    assert cause in told
    assert told.count("\n") == 1
