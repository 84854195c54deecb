"""Workbooks that LibreOffice saved (see workbooks/make.py), and altered copies of them."""

import io
import random
import re
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest
import xlsxwriter

from crocgames import InvalidOptions
from crocgames.config import deck_lists, workbooks
from crocgames.config.deck_sources import Source
from crocgames.games.registry import SPECS
from tests.engine.tiers import slow_except
from tests.support.docs import ROOT

CATALOGUE = SPECS["halloween-crocs"].catalogue
SAVED = ROOT / "tests/lab/workbooks"
DECK = {"candy1": 30, "mummy": 4, "bat": 2}
SUFFIXES = ["xlsx", "xls", "ods"]
SHEET = "xl/worksheets/sheet1.xml"
# The last count of the plain workbook, and the end of its rows.
BATS = {
    "xlsx": rb'<c r="B4".*?</c>',
    "ods": rb'<table:table-cell [^>]*value="2".*?</table:table-cell>',
}
END = {"xlsx": rb"(?=</sheetData>)", "ods": rb"(?=</table:table>)"}
ODS_TEXT = '<table:table-cell office:value-type="string" office:string-value="x" {}/>'
FORMULA = "The formula gives an error, or its value was not saved"

each_format = pytest.mark.parametrize("suffix", SUFFIXES)


def read(text):
    return deck_lists.read(Source.of(text), CATALOGUE)


@pytest.fixture
def read_bytes(tmp_path):
    def from_content(content, name="deck"):
        (tmp_path / name).write_bytes(content)
        return read(tmp_path / name).deck

    return from_content


def altered(suffix, old, new, workbook="plain"):
    """With the first match replaced in the XML of its first sheet."""
    copy = io.BytesIO()
    with (
        zipfile.ZipFile(SAVED / f"{workbook}.{suffix}") as saved,
        zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as changed,
    ):
        for name in saved.namelist():
            part = saved.read(name)
            if name in (SHEET, "content.xml"):
                part, found = re.subn(old, lambda _: new.encode(), part, count=1)
                assert found
            changed.writestr(name, part)
    return copy.getvalue()


@each_format
def test_the_deck_is_found_among_titles_formulas_sums_and_other_sheets(suffix):
    _, deck, notes = read(SAVED / f"box.{suffix}")
    assert deck == DECK
    # An .xls cannot tell ="" from a formula that was never calculated.
    blank = "Row 10 of 'Our box' had only formulas with an empty value"
    assert [note.partition(".")[0] for note in notes] == [blank] * (suffix == "xls")


@each_format
def test_a_hidden_sheet_is_read_if_it_is_named(suffix):
    assert read(SAVED / f"box.{suffix}:old").deck == {"candy1": 20}


def test_a_hidden_sheet_is_offered_if_no_other_has_a_deck(read_bytes):
    deck = rb'<table:table table:name="Our box".*?</table:table>'
    with pytest.raises(InvalidOptions, match=r"on a hidden sheet\. Write .*deck:Old"):
        read_bytes(altered("ods", deck, "", "box"))


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Error", f"Error!D7: {FORMULA}"),
        ("Lookup", f"Lookup!A3: {FORMULA}"),
        ("Total", f"Total!B3: {FORMULA}"),
        ("Date", "Date!B3: The count of bat must be a whole number from 0, not '2024-03-04'"),
        ("Boolean", "Boolean!B3: The count of bat must be a whole number from 0, not 'TRUE'"),
        ("Half", "Half!B3: The count of bat must be a whole number from 0, not '2.5'"),
        ("Blank", "Blank!B3: There is no count for bat"),
        ("No name", "'No name'!A3: The card's name is missing"),
        ("Twice", "Twice!AA3: bat is listed twice; it is on Twice!AA2 too"),
        ("Typed", "Typed!B3: The count of bat must be a whole number"),
        ("Points", "Points!B1: 'Points' is not a count"),
    ],
    ids=lambda text: text[:8],
)
@pytest.mark.parametrize("suffix", slow_except(["xls"], SUFFIXES))
def test_a_refusal_names_the_cell(suffix, sheet, cause):
    with pytest.raises(InvalidOptions, match=re.escape(f"mistakes.{suffix}: {cause}")):
        read(SAVED / f"mistakes.{suffix}:{sheet}")


UNSEEN = {
    "Row": "Row!C7: The row is hidden",
    "Filter": "Filter!A4: The row is hidden or filtered out",
    "Column": "Column!D6: The column is hidden",
    "Names": "Names!A2: The column is hidden",
    "Down": "Down!D8: It lies under a merged cell",
    "Across": "Across!B4: It lies under a merged cell",
    "Whole": "Whole!A4: It lies under a merged cell",
    "Typed": "Typed!A2: The row is hidden",
}


@pytest.mark.parametrize("sheet", slow_except(["Row", "Column", "Down"], UNSEEN))
@each_format
def test_a_card_or_count_that_is_out_of_sight_is_refused(suffix, sheet):
    with pytest.raises(InvalidOptions, match=UNSEEN[sheet]):
        read(SAVED / f"unseen.{suffix}:{sheet}")


@each_format
def test_what_does_not_bear_on_the_deck_may_be_hidden(suffix):
    assert read(SAVED / f"unseen.{suffix}:Harmless")[1:] == (DECK | {"ghost": 0}, [])


def test_a_hidden_column_is_read_if_it_is_named():
    assert read(SAVED / "unseen.ods:Column:Count").deck == DECK


def from_xlsxwriter(change):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Deck")
        for row, cells in enumerate([("Card", "Count"), *DECK.items()]):
            sheet.write_row(row, 0, cells)
        change(sheet)
    return content.getvalue()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda sheet: sheet.write("B3", "=B4"), f"B3: {FORMULA}.*asks to be recalculated"),
        (lambda sheet: sheet.write_formula("B3", "=B4", value=9), f"B3: {FORMULA}"),
        (lambda sheet: sheet.write_row("A5", ["=D1", "=E1"]), f"A5: {FORMULA}"),
        (lambda sheet: sheet.write_array_formula("B1:B4", "{=D1:D4}"), FORMULA),
        (lambda sheet: sheet.set_row(2, 0), "A3: The row is hidden"),
        (lambda sheet: sheet.set_column("B:D", 0), "B2: The column is hidden"),
    ],
    ids=["zero", "stale", "whole row", "array", "no height", "no width"],
)
def test_what_a_script_left_uncalculated_or_hidden_is_refused(read_bytes, change, cause):
    with pytest.raises(InvalidOptions, match=cause):
        read_bytes(from_xlsxwriter(change))


def test_a_script_may_leave_formulas_beside_the_deck(read_bytes):
    beside = from_xlsxwriter(lambda sheet: sheet.write_column("C1", ["Share", "=B2/36", "=B3/36"]))
    assert read_bytes(beside) == DECK


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#NV", "#¿NOMBRE?"])
def test_an_error_that_was_saved_as_text_is_no_comment(read_bytes, error):
    with pytest.raises(InvalidOptions, match=f"line 3: {FORMULA}"):
        read_bytes(f"Card,Count\nBat,2\n{error},3\n".encode())


@pytest.mark.parametrize(
    ("suffix", "cell"),
    [
        ("xlsx", '<c r="B4"><f>1+1</f></c>'),
        ("xlsx", '<c r="B4"><f>1+1</f><v></v></c>'),
        ("xlsx", '<c r="B4" t="n"><f t="shared" si="0"/><v /></c>'),
        ("xlsx", '<c t="e"><v>#REF!</v></c>'),
        ("ods", '<table:table-cell table:formula="of:=1+1"/>'),
        ("ods", '<table:table-cell table:formula="of:=IF(2>1;2)"></table:table-cell>'),
        ("ods", '<table:table-cell table:formula="of:=1/0" calcext:value-type="error"/>'),
        (
            "ods",
            '<table:table-cell table:formula="of:=1/0" office:value-type="float" '
            'office:value="0"><text:p>#DIV/0!</text:p></table:table-cell>',
        ),
    ],
)
def test_a_formula_with_no_value_is_refused(read_bytes, suffix, cell):
    with pytest.raises(InvalidOptions, match=f"Deck!B4: {FORMULA}"):
        read_bytes(altered(suffix, BATS[suffix], cell))


@pytest.mark.parametrize(
    ("suffix", "cell"),
    [
        ("xlsx", '<c r="B4"><f>1+1</f><v>5</v></c>'),
        ("xlsx", '<c r="B4" t="str"><f>"2"</f><v>5</v></c>'),
        (
            "ods",
            '<table:table-cell table:formula="of:=IF(2>1;2)" '
            'office:value-type="float" office:value="5"/>',
        ),
    ],
)
def test_a_formula_counts_by_its_saved_value(read_bytes, suffix, cell):
    assert read_bytes(altered(suffix, BATS[suffix], cell)) == DECK | {"bat": 5}


@pytest.mark.parametrize(
    ("suffix", "cell"),
    [
        ("xlsx", '<c r="B4"><f>B3</f><v>0</v></c>'),
        (
            "ods",
            '<table:table-cell table:formula="of:=[.B3]" '
            'office:value-type="float" office:value="0"/>',
        ),
    ],
)
def test_a_formula_that_was_saved_as_0_is_named(tmp_path, suffix, cell):
    (tmp_path / "deck").write_bytes(altered(suffix, BATS[suffix], cell))
    _, deck, (note,) = read(tmp_path / "deck")
    assert deck == DECK | {"bat": 0}
    assert note.startswith("Deck!B4 is a formula that was saved as 0, so 'Bat' is left out.")


@pytest.mark.slow
def test_damage_that_would_never_let_the_reader_end_is_refused(read_bytes):
    content = bytearray((SAVED / "plain.xls").read_bytes())
    (chain,) = struct.unpack_from("<i", content, 60)
    struct.pack_into(
        "<i", content, 512 * (chain + 1) + 4, 0
    )  # The second sector leads to the first.
    with pytest.raises(InvalidOptions, match="it may be damaged"):
        read_bytes(content)


@each_format
def test_the_content_tells_the_format(read_bytes, suffix):
    assert read_bytes((SAVED / f"plain.{suffix}").read_bytes(), "misnamed.csv") == DECK
    assert read_bytes(b"bat,3", f"misnamed.{suffix}") == {"bat": 3}


@each_format
def test_a_password_is_told(suffix):
    with pytest.raises(InvalidOptions, match="It has a password"):
        read(SAVED / f"locked.{suffix}")


@each_format
def test_half_a_file_is_damaged(read_bytes, suffix):
    content = (SAVED / f"plain.{suffix}").read_bytes()
    with pytest.raises(InvalidOptions, match="It is damaged"):
        read_bytes(content[: len(content) // 2])


@pytest.mark.parametrize(
    ("part", "cause"),
    [("word/document.xml", "is not a workbook"), ("xl/workbook.bin", r"is an \.xlsb workbook")],
)
def test_another_kind_of_document_is_named(read_bytes, part, cause):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as document:
        document.writestr(part, "<p>bat,3</p>")
    with pytest.raises(InvalidOptions, match=cause):
        read_bytes(content.getvalue())


@pytest.mark.slow
@each_format
def test_any_damage_gives_a_deck_or_a_message(read_bytes, suffix):
    rng = random.Random(0)
    refusals = 0
    for _ in range(40):
        content = bytearray((SAVED / f"plain.{suffix}").read_bytes())
        for at in rng.sample(range(8, len(content)), 8):
            content[at] = rng.randrange(256)
        try:
            assert read_bytes(content)
        except InvalidOptions:
            refusals += 1
    assert refusals


@pytest.mark.parametrize("suffix", slow_except(["xlsx"], SUFFIXES))
def test_a_far_cell_is_a_note(suffix):
    note = "Deck!IV65536 was taken for a note: 'x'."
    assert read(SAVED / f"stray.{suffix}")[1:] == ({"candy1": 30}, [note])


def repeated(rows, cell):
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return altered("ods", END["ods"], row)


COSTLY = {
    "memory": (lambda: altered("xlsx", END["xlsx"], "<c/>" * 10**7), "250 MB of memory"),
    "repeated rows": (lambda: repeated(2000, ODS_TEXT.format("")), "Deck!A1002: This is too much"),
    "repeated both ways": (
        lambda: repeated(10**6, ODS_TEXT.format('table:number-columns-repeated="16000"')),
        "more than 500,000 filled cells",
    ),
    "many sheets": (
        lambda: altered(
            "ods",
            rb"(?<=</table:table>)",
            "".join(f'<table:table table:name="{n}"></table:table>' for n in range(100)),
        ),
        "more than 100 sheets",
    ),
    "unclosed cells": (lambda: altered("xlsx", END["xlsx"], "<c>" * 300_000), "It is damaged"),
    "unpacked": (lambda: altered("xlsx", END["xlsx"], " " * 50 * 10**6), "the most is 50 MB"),
    "packed": (lambda: b"PK\3\4" + bytes(50 * 10**6), "the most is 50 MB"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("make", "cause"), COSTLY.values(), ids=COSTLY)
def test_a_file_that_would_cost_much_is_refused(read_bytes, make, cause):
    with pytest.raises(InvalidOptions, match=cause):
        read_bytes(make())


def test_empty_cells_beyond_the_last_filled_one_cost_nothing(read_bytes):
    empty = '<table:table-cell table:number-columns-repeated="16384"/>'
    assert read_bytes(repeated(1048570, empty)) == DECK
    assert read_bytes(altered("xlsx", rb"A1:B4", "A1:XFD1048576")) == DECK
    assert read_bytes(altered("xlsx", END["xlsx"], '<row><c r="XFD1048576" s="0"/></row>')) == DECK
    merged = '<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    assert read_bytes(altered("xlsx", rb"(?<=</sheetData>)", merged)) == DECK


@pytest.mark.parametrize("has_matching_checksum", [False, True])
def test_no_more_is_unpacked_than_a_zip_declares(read_bytes, has_matching_checksum):
    content = bytearray(altered("xlsx", END["xlsx"], " " * 10**6))
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        start = packed.read(SHEET)[:100]
    directory_entry = content.rindex(SHEET.encode()) - 46
    struct.pack_into("<I", content, directory_entry + 24, len(start))
    if has_matching_checksum:
        struct.pack_into("<I", content, directory_entry + 16, zlib.crc32(start))
    with pytest.raises(InvalidOptions, match="It is damaged"):
        read_bytes(content)


def test_a_reader_that_takes_too_long_is_ended(monkeypatch):
    workbooks.read.cache_clear()
    monkeypatch.setattr(workbooks, "MAX_SECONDS", 0)
    with pytest.raises(InvalidOptions, match="seconds"):
        read(SAVED / "plain.ods")


def test_a_command_starts_without_the_readers():
    readers = {"openpyxl", "xlrd", "crocgames.config.deck_lists"}
    code = f"import sys, crocgames.cli.app; assert not {readers} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", code], check=True)
