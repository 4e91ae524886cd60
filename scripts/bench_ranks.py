#!/usr/bin/env python3
"""Times a script-heavy run on two ranks against one process, with one thread each, on this machine.

The times are of the whole command, mpirun's start included. It needs two idle cores.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GOAL = 1.5


def timed(command: list[str]) -> tuple[float, subprocess.CompletedProcess[str]]:
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return time.perf_counter() - start, done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options, such as --set trials=10, go to run.")
    parser.add_argument("--cli", default=ROOT / "build/bin/sandtable-cli")
    parser.add_argument("--scenario", default=ROOT / "tests/bench/scripted-fleet.yaml")
    parser.add_argument("--tcp", action="store_true", help="talk through TCP on loopback, not shared memory")
    parser.add_argument("--tries", type=int, default=3, help="the best of so many counts")
    options, rest = parser.parse_known_args()

    run = [str(options.cli), "run", str(options.scenario), "--threads", "1", "--json", *rest]
    mpirun = ["mpirun", "--allow-run-as-root", "--use-hwthread-cpus", "-n", "2", "--mca", "oob_tcp_if_include", "lo",
              "--mca", "btl", "self,tcp" if options.tcp else "self,vader", "--mca", "btl_tcp_if_include", "lo"]
    tries = [(timed(run), timed([*mpirun, *run, "--split-figures"])) for _ in range(options.tries)]
    one, alone = min((each[0] for each in tries), key=lambda result: result[0])
    two, split = min((each[1] for each in tries), key=lambda result: result[0])
    if alone.stdout != split.stdout:
        sys.exit(f"the results differ:\n{alone.stdout}{split.stdout}")
    print(split.stderr)
    print(f"one process  {one:.2f} s\ntwo ranks    {two:.2f} s\nspeed-up     {one / two:.2f}x (the goal is {GOAL}x)")


if __name__ == "__main__":
    main()
