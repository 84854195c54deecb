"""The printed cards, the rules card and the rules page follow the edition that is played."""

import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from crocgames.core import options as kinds
from crocgames.games import registry
from tests.browser.support.editions import EVERY_HOUSE_RULE, code_of
from tests.browser.support.situations import deck, offers, people, saved_setup, view
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO, LANGUAGES
from tests.support.server import Server, eventually

SIX_SLOTS = {"slots": 6, "apple_penalty": 3}
TOTAL = "print-screen [role=status]"


def words(page, card, side="front"):
    lines = page.locator(f"#{side}-of-{card} text").all_text_contents()
    return " ".join(" ".join(lines).split())


def edition(page):
    return page.locator("[data-key=edition] :checked")


def other_values(option):
    match option:
        case kinds.Flag():
            return [not option.default]
        case kinds.Choice():
            return [each for each in option.choices if each != option.default]
        case kinds.Counts():
            return [{card: count + 1 for card, count in option.default.items()}]
    return [each for each in (option.least, option.most) if each != option.default]


def in_a_new_tab(visitor, link):
    with visitor.context.expect_page() as opened:
        link.click()
    opened.value.locator(TOTAL).wait_for()
    return opened.value


@pytest.mark.both_homes
@pytest.mark.journey
def test_the_rules_chosen_in_set_up_are_read_and_printed_from_home(visit):
    visitor = visit(preferences=saved_setup(HALLOWEEN, SIX_SLOTS)).open()
    visitor.key("more").click()
    visitor.key(f"rules/{HALLOWEEN}").click()
    expect(visitor("h1")).to_contain_text("Own rules")
    expect(visitor(".how-to-play")).to_contain_text(re.compile("all 6 slots.*costs 3 points"))
    visitor.page.get_by_text("Print cards").click()
    expect(visitor("print-screen li")).to_have_text(["Slots: 6", "An Apple costs: 3 points"])
    assert words(visitor.page, "apple").endswith("and costs them 3 points.")
    visitor.key("what-rules").check()
    assert re.search("Own rules.*all 6 slots.*costs 3 points", words(visitor.page, "rules"))
    assert "Apple ×6: Costs 3 points" in words(visitor.page, "rules", "back")  # noqa: RUF001

    visitor.key("edition").select_option("As printed")
    expect(edition(visitor.reload().page)).to_have_text("As printed")
    assert re.search("As printed.*all 5 slots.*your score 0", words(visitor.page, "rules"))
    visitor.page.get_by_text("The rules in full").click()
    expect(visitor(".how-to-play")).to_contain_text("all 5 slots")


@pytest.mark.parametrize("game", GAMES)
def test_each_house_rule_changes_the_rules_page_and_what_is_printed(visitor, game):
    def shown(options):
        """Without the edition's name and its list of house rules, which any option changes."""
        code = code_of(options, "Ours")
        visitor.open(f"rules/{game}/{code}")
        rules = visitor(".how-to-play, .entries, .questions").all_text_contents()
        visitor.open(f"print/{game}/{code}").key("what-deck").check()
        cards = visitor(f".drawings, {TOTAL}").all_text_contents()
        visitor.key("what-rules").check()
        return rules, [cards, visitor("[id$=-of-rules]").all_text_contents()]

    usual_rules, usual_cards = shown({})
    for name, option in registry.find(game).options.items():
        for value in other_values(option):
            rules, cards = shown({name: value})
            assert rules != usual_rules, (name, value)
            assert cards != usual_cards, (name, value)


def test_a_first_score_pad_counts_as_the_edition_that_is_printed(visit):
    visitor = visit(preferences=saved_setup(HALLOWEEN, SIX_SLOTS)).open(f"scores/{HALLOWEEN}")
    expect(visitor.page.get_by_label("An Apple costs").locator(":checked")).to_have_text("3 points")
    expect(visitor.page.get_by_role("spinbutton", name="Slots")).to_have_value("6")


def test_each_card_says_what_it_does_in_this_edition(visitor):
    page = visitor.open(f"print/{HALLOWEEN}/{code_of(EVERY_HOUSE_RULE)}").page
    fits = "Take only what fits in your slots."
    assert re.search(f"one candy or Apple.*{fits}", words(page, "pirate"))
    assert re.search(f"two candies or Apples.*{fits}", words(page, "dracula"))
    assert re.search(f"every 4-point candy from whoever.*{fits}", words(page, "devil"))
    assert words(page, "reaper").endswith(fits)
    assert words(page, "skeleton").endswith("but no candy or Apple.")
    visitor.key("what-rules").check()
    assert re.search("dealt 2 cards.*1 card more.*may discard one", words(page, "rules"))
    assert "Mummy" not in words(page, "rules", "back")
    assert words(page, "house-rules").count("•") == len(EVERY_HOUSE_RULE)


def test_the_rules_leave_out_the_cards_that_the_deck_lacks(visitor):
    visitor.open(f"rules/{HALLOWEEN}/{code_of({'deck': {'candy1': 30, 'bat': 2}})}")
    expect(visitor(".index-link")).to_have_text([re.compile("Candy"), "Bat"])
    expect(visitor(".rules")).not_to_contain_text(re.compile("Apple|Dracula|Mummy|Skeleton"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_rules_cards_are_legible_and_within_their_edges(visit, language):
    usual_deck = {name: value for name, value in EVERY_HOUSE_RULE.items() if name != "deck"}
    visitor = visit(preferences={"language": language})
    visitor.open(f"print/{HALLOWEEN}/{code_of(usual_deck, 'Oma')}").key("what-rules").check()
    visitor.page.wait_for_function("() => document.querySelector('print-screen link').sheet")
    mm = 72 / 25.4
    with pdfplumber.open(io.BytesIO(visitor.page.pdf(prefer_css_page_size=True))) as paper:
        letters = [each for page in paper.pages for each in page.chars if each["upright"]]
    # Some scripts say the same in fewer characters.
    assert len(letters) > {"ar": 900, "ja": 500, "zh-Hans": 400}.get(language, 1000)
    # On A4, the first row of cards starts 10.5 mm from the left and 16.5 mm from the top.
    assert all(3 < (each["x0"] / mm - 10.5) % 63 < 59 for each in letters)
    assert all(3 < each["bottom"] / mm - 16.5 < 85 for each in letters)
    assert min(each["height"] for each in letters) / mm > 2


@pytest.mark.both_homes
def test_set_up_leads_to_printing_the_rules_that_it_shows(fresh_visitor):
    visitor = fresh_visitor.open(f"new/{HALLOWEEN}")
    visitor.page.get_by_label("Gentle, for children").check()
    tab = in_a_new_tab(visitor, visitor.key("print-edition"))
    expect(edition(tab)).to_have_text("Gentle, for children")
    assert "costs them 2 points" in words(tab, "apple")


@pytest.mark.both_homes
def test_a_table_leads_to_printing_its_own_rules_and_goes_on(visit):
    visitor = visit(fresh=True, preferences=saved_setup(KROKO, {"land": 20}))
    options = {"land": 2, "water": 12, "air": 1, "may_decline": True}
    visitor.sit_down(KROKO, people(2), options=options).press("rules")
    tab = in_a_new_tab(visitor, visitor.key("print-edition"))
    expect(tab.locator(TOTAL)).to_contain_text(f"{15 + 8} cards")
    tab.locator("[data-key=what-rules]").check()
    assert "you may add it" in words(tab, "rules")
    assert "keep it or leave it" in words(tab, "rules", "back")
    tab.close()
    visitor.page.keyboard.press("Escape")
    version = visitor.table()["version"]
    visitor.next_step().press("Enter")
    eventually(lambda: visitor.table()["version"] > version)


def test_a_servers_own_deck_and_rules_are_its_edition(visit, tmp_path):
    (tmp_path / "deck.csv").write_text("card,count\nCandy 2,20\nApple,4\nGhost,3\n")
    (tmp_path / "rules.toml").write_text("[halloween-crocs]\nslots = 7\n[kroko-loko]\nland = 14\n")
    flags = ["--deck", tmp_path / "deck.csv", "--rules", tmp_path / "rules.toml"]
    with Server(tmp_path, *map(str, flags)) as server:
        visitor = visit(server, fresh=True).open(f"rules/{HALLOWEEN}")
        expect(edition(visitor.page)).to_have_text("Own rules + Own deck (this server)")
        expect(visitor(".how-to-play")).to_contain_text("all 7 slots")
        expect(visitor.open(f"print/{HALLOWEEN}")(TOTAL)).to_have_text("27 cards · 6 pages")
        visitor.key("edition").select_option("As printed")
        expect(visitor.reload()(TOTAL)).to_have_text("90 cards · 20 pages")
        expect(visitor.open(f"print/{KROKO}")(TOTAL)).to_contain_text(f"{32 + 8} cards")
        # Before the server stops, since the page may still be fetching the size of its paper.
        visitor.page.close()


@pytest.mark.both_homes
def test_a_kept_set_has_its_name_on_each_sheet_and_on_another_device(visit):
    kept = {"name": (name := "<b>Oma's</b>"), "options": SIX_SLOTS}
    visitor = visit(preferences={"ruleSets": {HALLOWEEN: [kept]}}).open(f"rules/{HALLOWEEN}")
    visitor.key("edition").select_option(name)
    visitor.key("rule-apple").click()
    visitor.page.get_by_label("Print a replacement: Apple").click()
    expect(visitor(TOTAL)).to_have_text("1 card · 2 pages")
    friend = visit().open(visitor.page.url.removeprefix(f"{visitor.url}/"))
    expect(edition(friend.page)).to_have_text(name)
    expect(friend(".paper").first).to_contain_text(f"Halloween Crocs · {name}")
    assert "costs them 3 points" in words(friend.page, "apple")


def test_counts_that_were_changed_for_one_deck_are_not_printed_as_another(visitor):
    visitor.open(f"print/{HALLOWEEN}")("summary").click()
    visitor.page.get_by_label("Bat", exact=True).fill("0")
    expect(visitor.reload()(".changed-counts")).to_contain_text("differ from the edition's")
    visitor.open(f"print/{HALLOWEEN}/{code_of({'deck': {'candy1': 18}})}")
    expect(visitor(TOTAL)).to_have_text("18 cards · 4 pages")
    expect(visitor.open(f"print/{HALLOWEEN}")(TOTAL)).to_contain_text("87 cards")
    visitor.key("reset").click()
    expect(visitor(TOTAL)).to_contain_text("90 cards")
    expect(visitor(".changed-counts")).to_be_hidden()


@pytest.mark.parametrize("screen", ["rules", "print"])
def test_rules_that_cannot_be_read_are_not_shown(visit, screen):
    stored = saved_setup(HALLOWEEN, {"slots": 99})
    stored["ruleSets"] = {HALLOWEEN: [{"name": "Damaged", "options": {"deck": None}}]}
    visitor = visit(preferences=stored)
    for code in [code_of(SIX_SLOTS)[:-5], code_of({"slots": 9}), code_of(5)]:
        visitor.open(f"{screen}/{HALLOWEEN}/{code}")
        expect(visitor(".toast")).to_contain_text("cannot be read")
        expect(edition(visitor.page)).to_have_text("As printed")
        expect(visitor("[data-key=edition] option")).to_have_count(5)


@pytest.mark.parametrize(("game", "card"), [(HALLOWEEN, "mummy"), (KROKO, "lion")])
def test_a_blank_card_has_no_words_and_the_back_of_any_other(visitor, game, card):
    back = visitor.open(f"print/{game}#{card}")(f"#back-of-{card}").inner_html()
    visitor.key("what-blank").check()
    expect(visitor(TOTAL)).to_have_text("9 cards · 2 pages")
    visitor.page.get_by_label("Copies", exact=True).fill("10")
    expect(visitor("[data-side=front] use")).to_have_count(10)
    assert visitor("#back-of-blank").inner_html() == back
    expect(visitor("#front-of-blank :is(text, use)")).to_have_count(0)


def test_the_cards_in_a_hand_and_on_the_pile_follow_the_tables_rules(visitor):
    def has_both(table):
        seen = view(table)
        return offers("play pirate")(table) and seen["pile"][-1:] == ["pirate"]

    options = {**deck(pirate=30), "steal_apples": True}
    visitor.sit_down(HALLOWEEN, people(2), has_both, options=options).take_device()
    expect(visitor.card("pirate")).to_contain_text("Steals a candy or Apple")
    expect(visitor(".pile")).to_contain_text("Steals a candy or Apple")
