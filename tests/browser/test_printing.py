"""The sheets, printed to PDF and measured."""

import io
import re
from collections import Counter
from itertools import pairwise

import numpy as np
import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.support.situations import saved_setup
from tests.browser.support.visitor import HALLOWEEN, KROKO
from tests.engine.script import DEFAULT_DECK

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SIZE_IS_SET = "() => document.querySelector('print-screen link').sheet?.href.endsWith('%s.css')"


def printed(visitor, paper="a4"):
    visitor.key(f"paper-{paper}").check()
    visitor.page.wait_for_function(SIZE_IS_SET % paper)
    return pdfplumber.open(io.BytesIO(visitor.page.pdf(prefer_css_page_size=True))).pages


def cuts(page):
    """Where the cut marks are, in millimetres from the left and from the top."""
    marks = [line for line in page.lines if abs(line["width"] + line["height"] - 4 * MM) < 0.1]
    marks = [line for line in marks if line["stroking_color"] in ((0,), (0, 0, 0))]
    across = {round(line["x0"] / MM, 2) for line in marks if line["width"] < 0.01}
    down = {round(line["top"] / MM, 2) for line in marks if line["height"] < 0.01}
    return sorted(across), sorted(down)


def ink(page, box=None):
    """How dark each pixel is, from 0 to 1, at four to a millimetre."""
    part = page.crop([side * MM for side in box]) if box else page
    return 1 - np.asarray(part.to_image(resolution=4 * 25.4).original.convert("L")) / 255


def inked_box(page):
    rows, columns = np.nonzero(ink(page) > 0.1)
    return [columns.min() / 4, rows.min() / 4, (columns.max() + 1) / 4, (rows.max() + 1) / 4]


def names(page, wanted):
    return re.findall(wanted, "".join(letter["text"] for letter in page.chars))


@pytest.mark.parametrize("paper", PAPERS)
def test_a_card_is_63_by_88_and_its_back_lies_behind_it(visitor, paper):
    visitor.open(f"print/{HALLOWEEN}#mummy").page.get_by_label("Copies", exact=True).fill("5")
    front, back = printed(visitor, paper)
    assert [front.width / MM, front.height / MM] == pytest.approx(PAPERS[paper], abs=0.2)
    across, down = cuts(front)
    assert [b - a for a, b in pairwise(across)] == pytest.approx([63] * 3, abs=0.05)
    assert [b - a for a, b in pairwise(down)] == pytest.approx([88] * 2, abs=0.05)
    assert min(across[0], down[0]) > 7
    assert len(names(front, "Mummy")) == 5
    # Turned on its long edge, left is right. A back has a white edge of 3 mm, or a little more.
    width = back.width / MM
    expected = [width - across[3] + 3, down[0] + 4, width - across[0] - 3, down[2] - 4]
    assert inked_box(back) == pytest.approx(expected, abs=0.4)
    is_inked = [
        ink(back, (width - b, down[1], width - a, down[2])).mean() > 0.3
        for a, b in pairwise(across)
    ]
    assert is_inked == [True, True, False]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_designers_deck_has_each_card_as_often_as_it_is_counted(visit, paper):
    deck = {"candy1": 6, "ghost": 4, "reaper": 1}
    visitor = visit(preferences=saved_setup(HALLOWEEN, {"deck": deck})).open(f"print/{HALLOWEEN}")
    visitor("summary").click()
    visitor.page.get_by_label("Bat", exact=True).fill("8")
    expect(visitor.reload()("print-screen [role=status]")).to_have_text("19 cards · 6 pages")
    pages = printed(visitor, paper)
    assert len(pages) == 6
    found = Counter(name for page in pages[::2] for name in names(page, "Candy|Ghost|Reaper|Bat"))
    assert found == {"Candy": 6, "Ghost": 4, "Reaper": 1, "Bat": 8}
    assert cuts(pages[0]) == cuts(pages[2])
    visitor.page.get_by_label("With backs").uncheck()
    assert len(printed(visitor, paper)) == 3


@pytest.mark.both_homes
def test_a_whole_deck_has_every_animal_also_after_a_short_game(visit):
    visitor = visit(preferences=saved_setup(KROKO, {"land": 4, "water": 4, "air": 4}))
    expect(visitor.open(f"print/{KROKO}")("print-screen [role=status]")).to_contain_text("36 cards")
    expect(visitor(".drawings [id^=front-of-]")).to_have_count(28 + 8)


@pytest.mark.journey
def test_the_usual_deck_is_offered_and_one_that_is_too_large_is_refused(visitor):
    total = visitor.open(f"print/{HALLOWEEN}")("print-screen [role=status]")
    expect(total).to_have_text(f"{sum(DEFAULT_DECK.values())} cards · 20 pages")
    visitor("summary").click()
    visitor.page.get_by_label("Bat", exact=True).fill("1000")
    expect(total).to_have_text("That is more than 1,000 cards.")
    expect(visitor.key("print")).to_be_disabled()


@pytest.mark.parametrize("path", [f"{HALLOWEEN}#dracula", f"{KROKO}#bat"])
def test_low_ink_takes_less_than_half(visitor, path):
    visitor.open(f"print/{path}")
    full = sum(ink(page).sum() for page in printed(visitor))
    visitor.page.get_by_label("Low ink").check()
    assert 0.1 * full < sum(ink(page).sum() for page in printed(visitor)) < 0.5 * full


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_die_has_six_different_faces_on_squares_of_40(visitor, low_ink):
    visitor.open(f"print/{KROKO}").key("what-die").check()
    visitor.page.get_by_label("Low ink").set_checked(low_ink)
    (page,) = printed(visitor)
    left, top, right, _ = inked_box(page)
    assert right - left == pytest.approx(3 * 40 + 2 * 8, abs=0.6)
    places = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3)]
    corners = [(left + 11 + 40 * column, top + 11 + 40 * row) for column, row in places]
    faces = [ink(page, (x, y, x + 34, y + 34)).mean() for x, y in corners]
    assert min(faces) > 0.03
    assert len({round(face, 3) for face in faces}) == 6


@pytest.mark.parametrize(
    ("game", "front_says", "back_says"),
    [(HALLOWEEN, "dealt", "Mummy"), (KROKO, "youngest", "swims")],
)
def test_a_rules_card_has_its_words_within_its_edges(visitor, game, front_says, back_says):
    visitor.open(f"print/{game}").key("what-rules").check()
    front, back = printed(visitor)
    assert names(front, front_says)
    assert names(back, back_says)
    (left, right), (top, bottom) = cuts(front)
    letters = [each for each in front.chars if each["x0"] / MM > left]
    assert all(each["x1"] / MM < right - 3 for each in letters)
    assert all(top + 3 < each["bottom"] / MM < bottom - 3 for each in letters)
