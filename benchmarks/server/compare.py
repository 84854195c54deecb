"""Our server beside boardgame.io: medians of three alternating runs of each load."""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

RUNS = 3
SERVERS = ("crocgames", "boardgameIo")
LOADS = {"100 tables, saturated": (100, 0), "1,000 tables at one move a second": (1000, 1)}


def run(server: str, tables: int, rate: int) -> dict[str, float]:
    command = ["node", str(Path(__file__).with_name("load.js")), server, str(tables), str(rate)]
    output = subprocess.check_output(command, env=os.environ | {"PYTHON": sys.executable})
    figures: dict[str, float] = json.loads(output)
    return figures


def main() -> None:
    for title, load in LOADS.items():
        runs = [[run(server, *load) for server in SERVERS] for _ in range(RUNS)]
        print(f"\n{title:<36}{'crocgames':>12}{'boardgame.io':>14}{'ratio':>8}")
        for figure in runs[0][0]:
            ours, theirs = (
                statistics.median(pair[side][figure] for pair in runs) for side in (0, 1)
            )
            print(f"  {figure:<34}{ours:>12.1f}{theirs:>14.1f}{ours / theirs:>8.2f}", flush=True)


if __name__ == "__main__":
    main()
