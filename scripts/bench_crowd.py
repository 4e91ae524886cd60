#!/usr/bin/env python3
"""Times the crowd with no window: two threads against one, and ten times the entities. It needs two idle cores."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Cost(NamedTuple):
    seconds: float
    mebibytes: float
    fingerprint: str


def run_once(options: tuple[str, ...]) -> Cost:
    command = [str(ROOT / "build/bin/sandtable-cli"), "run", str(ROOT / "tests/bench/crowd.yaml"), "--json", *options]
    began = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - began
        if status != 0 or process.stdout is None:
            sys.exit("the run failed")
        return Cost(seconds, usage.ru_maxrss / 1024, json.load(process.stdout)["fingerprint"])


def median_of_three(*options: str) -> Cost:
    runs = [run_once(options) for _ in range(3)]
    cost = runs[0]._replace(seconds=statistics.median(run.seconds for run in runs))
    print(f"{' '.join(options):36} {cost.seconds:6.2f} s {cost.mebibytes:6.0f} MiB  {cost.fingerprint}")
    return cost


def main() -> None:
    one, two = (median_of_three("--until", "90s", "--threads", threads) for threads in "12")
    if one.fingerprint != two.fingerprint:
        sys.exit("the fingerprints differ")
    print(f"two threads are {one.seconds / two.seconds:.2f} times as fast")
    few, many = (median_of_three("--until", "20s", "--set", f"movers={movers}") for movers in (100_000, 1_000_000))
    print(f"ten times the entities take {many.seconds / few.seconds:.1f} times the time",
          f"and {many.mebibytes / few.mebibytes:.1f} times the memory")


if __name__ == "__main__":
    main()
