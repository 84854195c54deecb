"""The sheets of an .xlsx, .xls or .ods file.

A small file can cost a reader gigabytes, and a damaged .xls can keep xlrd in a loop for ever. So
they run in a process of their own, with limits on its memory and time.
"""

import pickle
import subprocess
from functools import lru_cache

from crocgames.child_process import run_module
from crocgames.config.sheets import Sheet
from crocgames.core.errors import InvalidOptions

ZIP, COMPOUND_FILE = SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_BYTES = 50 * 10**6
MAX_SHEETS = 100
MAX_CELLS = 500_000
MAX_MEMORY = 250 * 10**6
MAX_SECONDS = 20
OUT_OF_MEMORY = 75

SAVE_AGAIN = "In a spreadsheet program, save it as CSV, .xlsx, .xls or .ods."
COPY_THE_DECK = "Copy the deck to a new workbook."
DAMAGED = f"It is damaged, or is not a workbook. {SAVE_AGAIN}"
LOCKED = "It has a password. Save a copy without one."
TOO_LARGE = f"It is too large: the most is {MAX_BYTES // 10**6} MB, packed or unpacked."


@lru_cache(maxsize=1)  # A comparison reads the same file for each of its decks.
def read(content: bytes) -> list[Sheet]:
    if len(content) > MAX_BYTES:
        raise InvalidOptions(TOO_LARGE)
    try:
        output = run_module(
            [f"{__name__}.process"], content, MAX_SECONDS, stderr=subprocess.DEVNULL
        )
    except subprocess.TimeoutExpired:
        raise _too_costly(f"{MAX_SECONDS} seconds") from None
    except subprocess.CalledProcessError as error:
        if error.returncode == OUT_OF_MEMORY:
            raise _too_costly(f"{MAX_MEMORY // 10**6} MB of memory") from None
        raise InvalidOptions(DAMAGED) from None
    except OSError as error:
        raise InvalidOptions(f"Cannot start to read it: {error.strerror}.") from None
    answer: list[Sheet] | str = pickle.loads(output)
    if isinstance(answer, str):
        raise InvalidOptions(answer)
    return answer


def _too_costly(limit: str) -> InvalidOptions:
    return InvalidOptions(
        f"Reading it takes more than {limit}, so it may be damaged. {COPY_THE_DECK}"
    )
