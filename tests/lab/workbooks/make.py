"""Has LibreOffice save each workbook of `sources.toml` as .xlsx, .xls and .ods, in this folder.

On Debian: apt install libreoffice-calc-nogui python3-uno, then /usr/bin/python3 make.py
"""

import datetime
import subprocess
import tempfile
import time
import tomllib
from pathlib import Path

import uno
from com.sun.star.beans import NamedValue, PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import Locale
from com.sun.star.sheet import TableFilterField
from com.sun.star.sheet.FilterOperator import GREATER
from com.sun.star.util import NumberFormat

FOLDER = Path(__file__).resolve().parent
FILTERS = {"xlsx": "Calc MS Excel 2007 XML", "xls": "MS Excel 97", "ods": "calc8"}
DAY_ZERO = datetime.date(1899, 12, 30)


def connect(connection):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    for _ in range(300):
        try:
            context = resolver.resolve(f"uno:{connection}StarOffice.ComponentContext")
            return context.ServiceManager.createInstance("com.sun.star.frame.Desktop")
        except NoConnectException:
            time.sleep(1)
    raise TimeoutError("LibreOffice did not start.")


def enter(document, cell, value):
    if isinstance(value, bool | datetime.date):
        is_flag = isinstance(value, bool)
        kind = NumberFormat.LOGICAL if is_flag else NumberFormat.DATE
        cell.NumberFormat = document.NumberFormats.getStandardFormat(kind, Locale())
        cell.Value = int(value) if is_flag else (value - DAY_ZERO).days
    elif value != "":
        cell.Formula = str(value)


def keep_above(cells, least):
    """Filters rows by their second column."""
    how = cells.createFilterDescriptor(True)
    how.ContainsHeader = True
    how.setFilterFields(
        [TableFilterField(Field=1, Operator=GREATER, IsNumeric=True, NumericValue=least)]
    )
    cells.filter(how)


def fill(document, sheets):
    for index, (name, source) in enumerate(sheets.items()):
        document.Sheets.insertNewByName(name, index)
        sheet = document.Sheets.getByName(name)
        corner = sheet.getCellRangeByName(source.get("at", "A1")).CellAddress
        for row, values in enumerate(source.get("rows", []), corner.Row):
            for column, value in enumerate(values, corner.Column):
                enter(document, sheet.getCellByPosition(column, row), value)
        for place, value in source.get("cells", {}).items():
            enter(document, sheet.getCellRangeByName(place), value)
        if "merged" in source:
            sheet.getCellRangeByName(source["merged"]).merge(True)
        for row in source.get("hidden_rows", []):
            sheet.Rows.getByIndex(row - 1).IsVisible = False
        for column in source.get("hidden_columns", []):
            sheet.Columns.getByName(column).IsVisible = False
        if "filter" in source:
            keep_above(
                sheet.getCellRangeByName(source["filter"]["cells"]), source["filter"]["above"]
            )
        if "shaded" in source:
            sheet.getCellRangeByName(source["shaded"]).CellBackColor = 0xFFEECC
        sheet.IsVisible = not source.get("hidden")
    document.Sheets.removeByName("Sheet1")


def lock(suffix, password):
    if suffix != "xlsx":
        return PropertyValue(Name="Password", Value=password)
    keys = NamedValue("OOXPassword", password), NamedValue("CryptoType", "Standard")
    data = uno.Any("[]com.sun.star.beans.NamedValue", keys)
    return PropertyValue(Name="EncryptionData", Value=data)


def save_all(desktop):
    for name, source in tomllib.loads((FOLDER / "sources.toml").read_text()).items():
        password = source.pop("password", None)
        hidden = [PropertyValue(Name="Hidden", Value=True)]
        document = desktop.loadComponentFromURL("private:factory/scalc", "_blank", 0, hidden)
        fill(document, source)
        for suffix, kind in FILTERS.items():
            how = [PropertyValue(Name="FilterName", Value=kind)]
            if password:
                how.append(lock(suffix, password))
            document.storeToURL((FOLDER / f"{name}.{suffix}").as_uri(), how)
        document.close(True)


if __name__ == "__main__":
    # A fresh profile has no user's name to put in the files.
    with tempfile.TemporaryDirectory() as profile:
        connection = f"pipe,name={Path(profile).name};urp;"
        fresh = f"-env:UserInstallation={Path(profile).as_uri()}"
        with subprocess.Popen(["soffice", "--headless", fresh, f"--accept={connection}"]):
            desktop = connect(connection)
            try:
                save_all(desktop)
            finally:
                desktop.terminate()
