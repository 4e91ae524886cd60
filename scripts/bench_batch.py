#!/usr/bin/env python3
"""Times a batch on one process and on two MPI ranks, with one thread each. It needs two idle cores."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MPIRUN = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--mca", "btl", "self,vader",
          "--mca", "oob_tcp_if_include", "lo", "-n", "2"]


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(name: str, command: list[str], table: Path) -> float:
    began, used = time.monotonic(), processor_seconds()
    done = subprocess.run([*command, "-o", str(table)], capture_output=True, text=True)
    wall = time.monotonic() - began
    if done.returncode != 0:
        sys.exit(done.stderr)
    print(f"{name:12} {wall:6.2f} s, with {processor_seconds() - used:6.2f} s of processor time")
    return wall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--runs", default="500", help="of each of two variants")
    options = parser.parse_args()
    batch = [str(options.build / "bin/sandtable-cli"), "batch", str(ROOT / "scenarios/search-and-rescue.yaml"),
             "--runs", options.runs, "--vary", "visibility=0.3nmi,0.8nmi", "--threads", "1"]
    with tempfile.TemporaryDirectory() as folder:
        one, two = Path(folder, "one.csv"), Path(folder, "two.csv")
        ratio = timed("one process", batch, one) / timed("two ranks", MPIRUN + batch, two)
        if one.read_bytes() != two.read_bytes():
            sys.exit("the tables differ")
    print(f"two ranks are {ratio:.2f} times as fast, and write the same table")


if __name__ == "__main__":
    main()
