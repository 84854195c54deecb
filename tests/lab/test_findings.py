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
    return report_on(study_of(HALLOWEEN, [2, 3, 4], "trained", 3000, 0, True, "medium"))


@pytest.mark.parametrize("first", [0, 2])
def test_a_planted_advantage_is_found_and_named_by_order_of_play(first):
    # Only the first to play gets a second turn.
    said = told(study_of(HALLOWEEN, [3], "medium", 2000, turn_limit=4, first=first))
    assert re.search(r"With 3 players the 1st to play wins [^a-z]+to.*? That is not fair", said)


@pytest.mark.parametrize(
    ("starter", "margin", "words"),
    [
        (0.556, 0.002, "That is not fair"),
        (0.556, 0.01, "That is probably not fair"),
        (0.545, 0.01, "That is probably fair"),
        (0.53, 0.01, "That is fair: a fair share is 45% to 55%. The gap is still more than luck"),
        (0.505, 0.01, "That is fair: a fair share is 45% to 55%. The gap may be luck"),
        (0.556, 0.1, "too few games to tell"),
        (0.51, 0.1, "too few games to tell"),
    ],
)
def test_the_plain_figure_comes_before_the_verdict(starter, margin, words):
    shares = [about(starter, margin), about(1 - starter, margin)]
    (line,) = seats.lines([Figures(2, {}, shares, {}, Counter())])
    assert line.startswith(f"With 2 players the 1st to play wins {starter:.1%}")
    assert words in line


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
    assert re.match(r"The bots disagree on Dracula with .*4 players", dracula)
    assert re.search(r"\+\d+\.\d points for trained and \S+ for medium", dracula)
    assert re.match("At some player count, the two bots disagree on .*Dracula", cards.told[0])
    assert cards.told[: len(cards.disagreements)] == cards.disagreements
    assert dracula in cards.disagreements


def test_a_disagreement_on_the_seats_names_the_one_that_differs_most():
    def table(shares, check=None):
        return Figures(3, {}, [about(share, 0.005) for share in shares], {}, Counter(), {}, check)

    study = study_of(HALLOWEEN, [3], "trained", check="medium")
    assert [
        *seats.disagreement(study, table([0.36, 0.36, 0.28], table([0.35, 0.32, 0.33])), 3)
    ] == [
        "With 3 players the bots disagree. The 3rd to play wins 28.0% among trained bots, "
        "but 33.0% among medium bots, whose seats are fair."
    ]


def test_a_bot_seldom_disagrees_with_itself():
    studies = (study_of(HALLOWEEN, [2], "medium", 500, n, True, "medium") for n in range(20))
    assert sum("disagree" in told(study) for study in studies) <= 3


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


def test_unfair_seats_get_the_smallest_remedy_that_works():
    report = report_on(study_of(HALLOWEEN, [2, 4], "medium", 10_000), with_remedies=True)
    remedy = finding(report, "What would make it fairer").sentences
    assert remedy[0].startswith("With 2 players the best remedy is --set catch_up=1. Then the")
    assert "That is fair" in remedy[0]
    assert {row["players"] for row in report.rows() if row["kind"] == "remedy_seat"} == {2}
    assert report.played == report.planned


def test_a_remedy_that_does_not_help_is_not_offered():
    study = study_of(HALLOWEEN, [2], "medium", 600, turn_limit=1, slots=8)
    said = text_of(report_on(study, with_remedies=True))
    assert "no remedy that was tried helps much" in said
    assert "slots=" not in said


def test_fair_seats_need_no_remedy():
    report = report_on(study_of("kroko-loko", games=3000), with_remedies=True)
    assert fairness.verdict(report.figures[0], 2) is fairness.Verdict.FAIR
    assert "remed" not in text_of(report)


@pytest.mark.slow
def test_seats_that_are_alike_are_seldom_called_unlike():
    options = {"deck": {"candy1": 9, "candy2": 9, "mummy": 20}, "turn_limit": 4}
    said = [told(study_of(HALLOWEEN, [2, 4], seed=n, games=2000, **options)) for n in range(100)]
    assert sum("more than luck" in each or "not fair" in each for each in said) <= 10


def test_rule_sets_that_are_alike_are_seldom_called_unlike_and_get_one_verdict():
    pairs = ([study_of("kroko-loko", seed=s, **TINY) for s in (n, -n)] for n in range(1, 101))
    alike = [said for pair in pairs if "show no change" in (said := told(*pair))]
    assert len(alike) >= 90
    assert {len(re.findall("That is |too few games to tell", said)) for said in alike} == {1}


def test_a_planted_change_is_found():
    assert "Length: up by" in told(study_of("kroko-loko"), study_of("kroko-loko", land=12))


def test_seats_that_surely_change_get_their_own_verdict():
    before, after = (study_of(HALLOWEEN, [2], "medium", 8000, n, catch_up=n) for n in (0, 1))
    change, _, fairest = report_on(before, after).findings
    (line,) = (each for each in change.sentences if "Seats" in each)
    assert "That is fair" in line
    assert fairest.sentences[0].startswith("With 2 players it is set 1")


def test_the_fairest_need_not_surely_differ_from_the_first():
    sets = [study_of(HALLOWEEN, [2], "medium", 500, n, catch_up=n) for n in (0, 1, 3)]
    (line,) = finding(report_on(*sets), "Which is fairest").sentences
    assert line.startswith("With 2 players set 1 looks best: ")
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
    contrast = Comparison([study, study_of(HALLOWEEN)], done).findings[0]
    assert contrast.sentences == ["Too few games were played to tell."]


def test_a_deck_that_never_finishes_is_the_first_finding():
    study = study_of(HALLOWEEN, [3], "medium", 60, deck={"candy1": 20, "apple": 20})
    assert "of games go on until the turn limit" in told(study).split(". ")[0]


def test_nothing_is_claimed_from_a_handful_of_games():
    assert told(study_of(HALLOWEEN, games=10, turn_limit=1)).startswith("No finding")
