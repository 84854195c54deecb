"""Findings follow the data: what is planted is found, and what is not there is not claimed."""

import re
from collections import Counter

import pytest

import crocgames
from crocgames.lab import fairness
from crocgames.lab.effects import Effect
from crocgames.lab.estimates import Estimate
from crocgames.lab.figures import Figures
from crocgames.lab.findings import differences, seats
from crocgames.lab.remedies import Remedy
from crocgames.lab.report import Comparison, DesignReport
from tests.lab.studies import played, report_on, study_of, text_of, told

HALLOWEEN = "halloween-crocs"
TINY = {"land": 1, "water": 1, "air": 1}


def about(value, margin, games=1000):
    return Estimate(value, games, lambda risk: (value - margin, value + margin))


def finding(report, topic):
    (found,) = (each for each in report.findings if each.topic.startswith(topic))
    return found


@pytest.fixture(scope="module")
def usual():
    return report_on(study_of(HALLOWEEN, [2, 3, 4], "trained", 3000, 0, True, "medium", None))


@pytest.mark.parametrize("first", [0, 2])
def test_a_planted_advantage_is_found_and_named_by_order_of_play(first):
    # Only the first to play gets a second turn.
    said = told(study_of(HALLOWEEN, [3], "medium", 2000, turn_limit=4, first=first))
    assert re.search(
        "With 3 players the seats are not fair: among medium bots the 1st to play", said
    )


@pytest.mark.parametrize(
    ("starter", "margin", "games", "words"),
    [
        (0.556, 0.002, 9000, "not fair: the 1st to play wins 55.6% and"),
        (0.556, 0.01, 9000, "too close to call after 9,000 games: the 1st to play wins 55.6% (54"),
        (0.545, 0.01, 9000, "too close to call after 9,000 games"),
        (0.53, 0.01, 9000, "fair: the 1st to play wins 53.0% and the 2nd 47.0%, where 45% to 55%"),
        (0.556, 0.1, 100, "unclear from so few games"),
        (0.51, 0.1, 100, "unclear from so few games"),
    ],
)
def test_a_verdict_is_sure_or_says_why_it_is_not(starter, margin, games, words):
    shares = [about(starter, margin), about(1 - starter, margin)]
    line = seats.judged(Figures(2, {}, shares, {}, Counter({1: games})))
    assert line.startswith(f"the seats are {words}")


def test_a_report_opens_with_fairness_then_length_then_what_to_change():
    report = report_on(study_of(HALLOWEEN, [2, 4], "medium", 10_000), with_remedies=True)
    fair, worst, length, change = report.summary
    assert fair == "The seats are fair with 4 players, and not fair with 2 players."
    assert worst.startswith("At worst, with 2 players, among medium bots the 1st to play wins 5")
    assert length.startswith("An average game takes 19 turns with 2 players and 33 turns with 4")
    assert change == "On fresh games, --set catch_up=1 makes the seats fair with 2 players."
    assert {row["players"] for row in report.rows() if row["kind"] == "remedy_seat"} == {2}
    assert report.as_json()["remedies"] == [{"rules": "catch_up=1", "players": 2, "seats": "fair"}]
    assert report.played == report.planned


def test_a_planted_card_is_found():
    deck = {"candy1": 20, "candy4": 2, "mummy": 20}
    study = study_of(HALLOWEEN, [2], "medium", 4000, 0, True, deck=deck, turn_limit=2)
    assert "Starting with Candy 4 raises the chance" in told(study)


def test_every_card_has_its_place_in_the_findings(usual):
    said = " ".join(finding(usual, "What each card").told)
    titles = [
        usual.first.catalogue.titles[card] for card in crocgames.load(HALLOWEEN).options["deck"]
    ]
    assert [title for title in titles if title not in said] == []


def test_every_player_count_is_spoken_of(usual):
    for topic in ("Is it fair", "How long"):
        starts = [line[:14] for line in finding(usual, topic).sentences[:3]]
        assert starts == [f"With {players} players" for players in (2, 3, 4)]
    ties = finding(usual, "How does a game go").sentences[0]
    assert re.search("tie with 2 players, .* with 3 and .* with 4", ties)


def test_where_the_bots_disagree_is_said_first(usual):
    cards = finding(usual, "What each card")
    (dracula,) = (line for line in cards.told[1:] if "Dracula" in line)
    assert re.match(r"The worth of Dracula depends on the bot with .*4 players", dracula)
    assert re.search(r"\+\d+\.\d points for trained and \S+ for medium", dracula)
    assert re.match("At some player count, the two bots disagree on .*Dracula", cards.told[0])
    assert cards.told[: len(cards.disagreements)] == cards.disagreements
    assert dracula in cards.disagreements


def test_a_disagreement_on_the_seats_names_the_one_that_differs_most():
    def table(shares, check=None):
        return Figures(
            3, {}, [about(share, 0.005) for share in shares], {}, Counter([1]), {}, check
        )

    study = study_of(HALLOWEEN, [3], "trained", check="medium")
    figures = table([0.36, 0.36, 0.28], table([0.35, 0.32, 0.33]))
    assert seats.of_study("", study, [figures]).disagreements == [
        "With 3 players the 3rd to play wins 28.0% among trained bots, but 33.0% among medium bots."
    ]


def test_a_bot_seldom_disagrees_with_itself():
    studies = (study_of(HALLOWEEN, [2], "medium", 500, n, True, "medium", None) for n in range(20))
    assert sum(bool(report_on(study).disputed) for study in studies) <= 3


def test_effects_of_opposite_sign_are_both_told_and_never_averaged(usual):
    effect = Effect({2: about(0.051, 0.01), 3: about(0.001, 0.01), 4: about(-0.021, 0.01)}, {}, 1)
    assert effect.overall is None
    assert differences.told(effect, "up", "down", "", "Unsure") == (
        "up by 5.1 points (4.1 to 6.1) with 2 players, and down by 2.1 points (1.1 to 3.1) "
        "with 4 players. Unsure with 3 players"
    )
    rows = [row for row in usual.rows() if row["kind"] == "cards"]
    averaged = {row["name"] for row in rows if row["players"] is None}
    signs = {(row["name"], row["value"] > 0) for row in rows}
    mixed = {name for name, sign in signs if (name, not sign) in signs}
    assert averaged
    assert mixed
    assert not averaged & mixed


def test_a_remedy_that_does_not_help_is_not_offered():
    study = study_of(HALLOWEEN, [2], "medium", 600, turn_limit=1, slots=8)
    report = report_on(study, with_remedies=True)
    assert report.summary[-1] == "No remedy was confirmed with 2 players, so take turns to start."
    assert "were tried with 2 players, and none was confirmed: catch_up=1" in text_of(report)
    assert "--set" not in text_of(report)
    assert "slots=" not in text_of(report)


def test_far_too_many_extra_cards_are_cut_to_the_number_that_is_fair():
    report = report_on(study_of(HALLOWEEN, [2], "medium", 2000, catch_up=4), with_remedies=True)
    assert [remedy.name for remedy in report.confirmed] == ["catch_up=1"]


@pytest.mark.parametrize(("turns", "ending"), [(42, ", but games longer."), (31, "."), (20, ".")])
def test_the_opening_says_if_a_remedy_makes_games_longer(turns, ending):
    def figures(starter, turns):
        shares = [about(starter, 0.002), about(1 - starter, 0.002)]
        return Figures(2, {"turns": about(turns, 0.1)}, shares, {}, Counter({turns: 9000}))

    before = figures(0.6, 30)
    (line,) = seats.advice([before], [Remedy("slots=6", before, figures(0.5, turns))])
    assert line == f"On fresh games, --set slots=6 makes the seats fair with 2 players{ending}"


def test_fair_seats_need_no_remedy():
    report = report_on(study_of("kroko-loko", games=3000), with_remedies=True)
    assert fairness.verdict(report.figures[0]) is fairness.Verdict.FAIR
    assert not report.tried
    assert report.summary[-1] == "Nothing needs to change."


@pytest.mark.slow
def test_seats_that_are_alike_are_seldom_called_unlike():
    options = {"deck": {"candy1": 9, "candy2": 9, "mummy": 20}, "turn_limit": 4}
    said = [told(study_of(HALLOWEEN, [2, 4], seed=n, games=2000, **options)) for n in range(100)]
    assert sum("not fair" in each for each in said) <= 5


def test_rule_sets_that_are_alike_are_seldom_called_unlike():
    pairs = ([study_of("kroko-loko", seed=s, **TINY) for s in (n, -n)] for n in range(1, 101))
    changes = [report_on(*pair).findings[-1].sentences for pair in pairs]
    assert sum(len(each) == 2 and "not surely fairer" in each[0] for each in changes) >= 90


def test_a_planted_change_is_found():
    assert "Length: up by" in told(study_of("kroko-loko"), study_of("kroko-loko", land=12))


@pytest.mark.parametrize(("slots", "words"), [(5, "not surely longer"), (7, "turns instead of")])
def test_a_comparison_opens_with_a_change_of_length_only_if_it_is_sure(slots, words):
    before = study_of(HALLOWEEN, [2], "medium", 100)
    after = study_of(HALLOWEEN, [2], "medium", 100, seed=1, slots=slots)
    assert words in report_on(before, after).summary[-1]


def test_a_comparison_tells_fairness_first():
    before, after = (study_of(HALLOWEEN, [2], "medium", 8000, n, catch_up=n) for n in (0, 1))
    report = report_on(before, after)
    assert report.summary[:3] == [
        "With set 0 the seats are not fair with 2 players.",
        "With set 1 they are fair with 2 players.",
        "That is surely fairer with 2 players.",
    ]
    fairest, _, change = report.findings
    assert change.sentences[0].startswith("Seats: fair with 2 players.")
    assert fairest.sentences[0].startswith("With 2 players it is set 1")


def test_the_fairest_need_not_surely_differ_from_the_first():
    sets = [study_of(HALLOWEEN, [2], "medium", 100, n, catch_up=n) for n in (0, 1, 3)]
    (line,) = finding(report_on(*sets), "Which is fairest").sentences
    assert line.startswith("With 2 players it looks to be set 1: ")
    assert "Luck could explain its lead over set 0" in line


def test_the_fairest_of_unfair_sets_is_not_praised():
    sets = [study_of(HALLOWEEN, [2], "medium", 300, n, turn_limit=1) for n in (0, 1)]
    (line,) = finding(report_on(*sets), "Which is fairest").sentences
    assert line.startswith("With 2 players none is fair. The closest is")


def test_a_stopped_run_tells_what_was_measured_and_owns_up_to_the_rest():
    study = study_of(HALLOWEEN, [2, 3], "medium", 500, 0, True)
    done = played(study)

    def when_only(is_played):
        return text_of(DesignReport(study, {t: each for t, each in done.items() if is_played(t)}))

    partly = when_only(lambda trial: trial.game.players == 2)
    assert "Nothing can be said of 3 players." in partly
    assert "among random players raises" in partly
    assert when_only(lambda trial: not trial.treatment.key).count("Too few games") == 1
    contrast = Comparison([study, study_of(HALLOWEEN)], done).findings[-1]
    assert contrast.sentences == ["Too few games were played to tell."]


def test_a_deck_that_never_finishes_is_the_first_finding():
    study = study_of(HALLOWEEN, [3], "medium", 60, deck={"candy1": 20, "apple": 20})
    assert "of games go on until the turn limit" in told(study).split(". ")[0]


def test_nothing_is_claimed_from_a_handful_of_games():
    assert told(study_of(HALLOWEEN, games=10, turn_limit=1)).startswith("No finding")
