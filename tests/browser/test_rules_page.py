"""The rules, for someone with the box."""

import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import people
from tests.browser.support.visitor import GAMES, HALLOWEEN, KROKO, LANGUAGES
from tests.engine.script import DEFAULT_DECK

ANCHORS = {
    HALLOWEEN: ["candy", *(card for card in DEFAULT_DECK if "candy" not in card)],
    KROKO: ["land", "water", "air", "any", "steal", "toothache"],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_fits_one_screen_of_a_phone(visit, game, language):
    visitor = visit(size="phone", preferences={"language": language}).open(f"rules/{game}")
    expect(visitor(".how-to-play")).to_be_in_viewport(ratio=0.999)


@pytest.mark.both_homes
@pytest.mark.parametrize("game", GAMES)
def test_each_card_or_face_has_an_address(visit, game):
    visitor = visit(size="phone").open(f"rules/{game}#{ANCHORS[game][-1]}")
    expect(visitor(f"#{ANCHORS[game][-1]}.sought")).to_be_in_viewport(ratio=0.99)
    for name in ANCHORS[game]:
        visitor.key(f"rule-{name}").press("Enter")
        expect(visitor(f"#{name}")).to_be_in_viewport(ratio=0.99)
        assert visitor.page.url == f"{visitor.url}/rules/{game}#{name}"


@pytest.mark.both_homes
def test_a_question_opens_at_its_address_and_marks_our_ruling(visitor):
    visitor.open(f"rules/{HALLOWEEN}#two-victims")
    expect(visitor("#two-victims .ruling")).to_be_visible()
    expect(visitor("#two-victims .ruling")).to_contain_text(
        "Our ruling: No. Both come from the same"
    )
    expect(visitor("#mummy .ruling")).to_have_count(0)


def test_the_page_marks_the_counts_as_ours_and_leaves_out_what_only_a_screen_needs(visitor):
    visitor.open(f"rules/{HALLOWEEN}")
    expect(visitor(".rules-index > .ruling")).to_contain_text("your box may differ")
    expect(visitor(".questions")).not_to_contain_text(re.compile("turn limit|always asked"))
    visitor.sit_down(HALLOWEEN, people(2)).press("rules")
    expect(visitor(".questions")).to_contain_text(re.compile("turn limit.*always asked"))


def test_on_paper_every_question_has_its_answer(visitor):
    with pdfplumber.open(io.BytesIO(visitor.open(f"rules/{HALLOWEEN}").page.pdf())) as paper:
        words = "".join("".join(page.extract_text().split()) for page in paper.pages)
    assert "Ahandisneverrefilled" in words
    assert "Printcards" not in words


@pytest.mark.both_homes
@pytest.mark.journey
def test_a_card_leads_to_printing_a_replacement(visitor):
    visitor.open(f"rules/{HALLOWEEN}").page.get_by_label("Print a replacement: Mummy").click()
    expect(visitor.key("card")).to_have_value("mummy")
    expect(visitor("print-screen [role=status]")).to_have_text("1 card · 2 pages")
