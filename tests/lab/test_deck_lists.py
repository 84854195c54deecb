import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crocgames import InvalidOptions
from crocgames.config import deck_lists, text_files
from crocgames.games.registry import SPECS

CATALOGUE = SPECS["halloween-crocs"].catalogue
DECK = {"candy3": 12, "mummy": 4, "werewolf": 2}
CLEAN = "card,count\ncandy3,12\nmummy,4\nwerewolf,2\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("decks") / "deck.csv"

    def from_content(content):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return deck_lists.read(file, CATALOGUE)[1]

    return from_content


SAME = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Unicode text from Excel": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows text": ("Doos van Zo\u00eb\n" + CLEAN).encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a title": "Our box, counted 2024\n\n" + CLEAN,
    "no header": "candy3,12\nmummy,4\nwerewolf,2",
    "empty rows": CLEAN.replace("\n", "\n,\n\n"),
    "notes": 'card,count,notes\ncandy3,12,"red; 2 are bent, 1 torn"\nmummy,4,\nwerewolf,2,ghost',
    "a total": CLEAN + "TOTAL,18\n",
    "case and spaces": " Card , Count\n CANDY 3 , 12\nMummy ,4 \n\u00a0WereWolf,2",
    "points and plurals": "3 point candies,12\nMummies,4\nWerewolves,2",
    "counts first": "count,card\n12,Candy 3\n4,mummy\n2,werewolf",
    "typed": "12 x 3-point candy\n4 mummies\nwerewolf 2".replace(" x ", "x "),
    "typed with notes": "12x Candy 3\nMummy 4 (one is torn)\n2 werewolves - new\nTotal: 18 cards",
    "typed with a clause": "Candy 3 12\nMummy 4, one is torn\nWerewolf - 2 cards",
    "typed with signs": "Candy 3 (12)\n4 x Mummies\nWerewolf 2 # counted twice",
    "subtotals": "card,count\ncandy3,12\nSubtotal,12\nmummy,4\nwerewolf,2\nSub-total,6\nTotal,18",
    "points beside counts": "card,points,count\ncandy3,3,12\nmummy,,4\nwerewolf,0,2",
    "a numbered title": "Halloween deck 2\ncandy3,12\nmummy,4\nwerewolf,2",
    "a title like a card": "Ghost deck\ncandy3,12\nmummy,4\nwerewolf,2",
    "a footnote": CLEAN + "Note that 2 mummies are bent",
    "a spreadsheet's decimals": "card;count\ncandy3;12,0\nmummy;4,00\nwerewolf;2",
    "scientific notation": "card;count\ncandy3;1.2E+01\nmummy;4,00E+00\nwerewolf;2e0",
    "a delimiter hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "a year for a heading": "Card,2024\ncandy3,12\nmummy,4\nwerewolf,2",
    "a card in a title": "ghost\t#\tCards\nSubtotal\n" + CLEAN.replace(",", "\t"),
    "headings in a note": CLEAN.replace("count", "count,,notes").replace("4", "4,card,count"),
    "row numbers": ",card,count\n0,candy3,12\n1,mummy,4\n2,werewolf,2",
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_list_as_people_save_it_is_the_clean_one(read, content):
    assert read(content) == DECK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "bat,3",
        "3\u00d7 bat",
        "\u00d73 bat",
        "\u00a0bat\u00a03",
        "Bat \u2013 3",
        "\u201cB\u00e4t\u201d,3",
        "# coding: latin-1\n3\u00d7 bat",
    ],
    ids=ascii,
)
def test_even_the_shortest_file_is_read_in_each_encoding(tmp_path, read, text, encoding):
    content = ("\ufeff" + text if "16" in encoding else text).encode(encoding)
    (tmp_path / "short").write_bytes(content)
    assert text_files.read(tmp_path / "short", 100) == text
    assert read(content) == {"bat": 3}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("candy,9", "Say how many points"),
        ("Mummies,1", "listed twice; it is on line 3 too"),
        ("ghost,2.5", "must be a whole number"),
        ("ghost,-1", "must be a whole number"),
        ("ghost,1.000", "must be a whole number"),
        ("ghost,1.45E+01", "must be a whole number"),
        ("ghost,1E+999999999", "must be a whole number"),
        ("Ghost three", "name ghost, but its count is unclear"),
        ("three ghosts", "Did you mean 'ghost'"),
        ("Ghost several", "name ghost, but its count is unclear"),
        ("Ghost drie (een is kapot)", "name ghost, but its count is unclear"),
        ("Ghost,three", "must be a whole number"),
        ("ghost,2,5", "several numbers"),
        ("ghost,", "no count for ghost"),
        ("ghost", "no count for ghost"),
        ("goast,3", "Unknown card 'goast'"),
        ("Candy 5,3", "'Candy 5' is no card of this game. It has Candy 1, Candy 2, Candy 3, C"),
        ("5 point candies,3", "is no card of this game"),
        ("candy five,3", "is no card of this game"),
        ("Candy 14,3", "is no card of this game"),
        ("Candy 1.5,3", "is no card of this game"),
        ("Candy 0,3", "is no card of this game"),
        ("cnady 3,3", "Did you mean 'candy3'"),
        ("Total,19", "says 19, but the counts add up to 18"),
        ("Total: 19 cards", "says 19"),
        ("Total,19 cards", "says 19"),
        ("Ghost 3 of which one is torn", "name ghost, but its count is unclear"),
        ("Goast 3 (one is torn)", "name ghost, but its count is unclear"),
        ("Ghost 3 (and a bat)", "its count is unclear"),
        ("we have 9 of the 1 point candies", "Did you mean 'candy1'"),
        ("In the box: 3 ghosts", "ghost"),
        ("ghost,3,bat,2", "several cards"),
        ('ghost,3,"bent\nbat,2', "quotation mark"),
    ],
)
def test_a_doubtful_line_is_named_with_its_cause(read, line, cause):
    with pytest.raises(InvalidOptions, match=f"deck.csv: line 5: .*{re.escape(cause)}"):
        read(CLEAN + line)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "lists no card"),
        (b"Card,Points\nCandy 3,3", "line 1: 'Points' is not a count"),
        (b"PK\3\4\0\0\0\0sheet", "save it as CSV"),
        (CLEAN.encode("utf-16-le"), "save it as CSV"),
        (b"x" * (2**20 + 1), "the most is 1 MB"),
        (b"a,1\n" * 5000, "too much for a deck list"),
        (b"<html><table><tr><td>bat<td>3", "a web page or XML"),
    ],
    ids=["empty", "points", "a workbook", "UTF-16 with no mark", "large", "long", "HTML"],
)
def test_what_is_no_deck_list_is_refused(read, content, cause):
    with pytest.raises(InvalidOptions, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("content", "left_out"),
    [
        (
            "Card,Count,New count\nbat,3,4",
            "The counts are those under 'Count', not 'New count'. "
            'To change that, write "deck.csv:New count"',
        ),
        (
            "Card,Before,Qty\nbat,4,3",
            "The counts are those under 'Qty', not 'Before'. To change that, write deck.csv:Before",
        ),
        (
            "Card,Count,,Notes\nbat,3,4",
            "The counts are those under 'Count', not column 3. "
            'To change that, write "deck.csv:column 3"',
        ),
        ("bat,3\nTeapot three", "Line 2 was taken for a note: 'Teapot three'."),
        ("bat,3\nand two more bats", "Line 2 was taken for a note: 'and two more bats'."),
        ("Ghost three\ncard,count\nbat,3", "Line 1 was taken for a note: 'Ghost three'."),
        ("Our box\n,card,points,count,notes\n0,bat,0,3,torn\n# Ghost\n,Subtotal,,3", None),
    ],
)
def test_what_was_left_out_is_told(tmp_path, monkeypatch, content, left_out):
    (tmp_path / "deck.csv").write_text(content)
    monkeypatch.chdir(tmp_path)
    found = deck_lists.read(Path("deck.csv"), CATALOGUE)
    assert (found.deck, found.left_out) == ({"bat": 3}, [left_out] if left_out else [])


def test_counts_are_never_gathered_from_two_named_columns(read):
    with pytest.raises(InvalidOptions, match=r"several columns of counts.*:Old.*:New"):
        read("Card,Old,New\nCandy 1,14,\nCandy 2,12,\nGhost,,3\n")


def test_a_count_that_is_too_large_is_refused_by_its_place(read):
    with pytest.raises(InvalidOptions, match="line 2: The count of ghost must be from 0 to 1,000"):
        read("Candy 1,14\nGhost,14000\n")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.dictionaries(st.sampled_from([*CATALOGUE.titles]), st.integers(0, 999), min_size=1))
def test_a_list_that_was_written_reads_back(read, deck):
    assert read(deck_lists.write(deck)) == deck


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*',;\t"\n\n 3.#', "bat", "candy", "total", "count", "card"])))
def test_any_text_gives_a_deck_or_a_message(read, pieces):
    try:
        deck = read("".join(pieces))
    except InvalidOptions:
        return
    assert deck
    assert deck.keys() <= CATALOGUE.titles.keys()
