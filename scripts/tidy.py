#!/usr/bin/env python3
"""tidy.py BUILD FILE...: runs clang-tidy on all cores, and skips a file that has passed exactly as it is now.

Nearly all of clang-tidy's time goes on the libraries' headers. So files with the same flags are joined, and read those
once. Only if that finds something are the files that it names checked alone, which decides.
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "sandtable-tidy"
MOST_JOINED = 16


@dataclass(frozen=True)
class Source:
    path: Path
    flags: str
    stamp: Path


@functools.cache
def digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """Every file that the compiler read for each source, as Ninja recorded it."""
    listing = subprocess.run(["ninja", "-C", build, "-t", "deps"], check=True, capture_output=True, text=True).stdout
    inputs = {}
    for block in listing.split("\n\n"):
        files = [Path(os.path.normpath(build / line.strip())) for line in block.splitlines()[1:]]
        if files:
            inputs[files[0]] = files
    return inputs


def private_names(source: Source) -> set[str]:
    """Roughly what it declares in unnamed namespaces. Two files that share such a name cannot be joined."""
    private = "\n".join(re.findall(r"^namespace \{$(.*?)^\}  // namespace$", source.path.read_text(), re.M | re.S))
    starts = re.findall(r"^(?!TEST|INSTANTIATE|template|using (?:namespace|[\w:]+;))\w.*", private, re.M)
    values = re.findall(r"\w+", " ".join(re.findall(r"^enum (?!class)[^{]*\{([^}]*)", private, re.M)))
    names = {found[1] for line in starts if (found := re.search(r"(\w+)(?: final)?(?:[({;]| [={:])", line))}
    return names | {*values} | {*re.findall(r"^int (main)\(", source.path.read_text(), re.M)}


def batches_of(sources: list[Source]) -> list[list[Source]]:
    batches: list[tuple[list[Source], set[str]]] = []
    for source in sources:
        names = private_names(source)
        for members, taken in batches:
            if members[0].flags == source.flags and len(members) < MOST_JOINED and not names & taken:
                members.append(source)
                taken.update(names)
                break
        else:
            batches.append(([source], names))
    return sorted((members for members, _ in batches), key=len, reverse=True)


def without_precompiled(command: str) -> str:
    """Clang cannot read GCC's precompiled headers, and without them it notices a missing include."""
    return re.sub(r" -Winvalid-pch -include \S+", "", command)


def tidy(build: Path, flags: str, file: Path) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as database:
        entry = {"directory": str(build), "file": str(file), "command": f"{flags} -c {file}"}
        (Path(database) / "compile_commands.json").write_text(json.dumps([entry]))
        return subprocess.run([TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", "--extra-arg=-ferror-limit=0",
                               "-p", database, file], capture_output=True, text=True)


def suspects(build: Path, batch: list[Source]) -> list[Source]:
    """Checks the files as one. Returns those with a finding, or all if it has one that lies in none of them."""
    lines: list[tuple[str, Source]] = []
    for source in batch:
        included = {line for line, _ in lines if line.startswith("#include")}
        lines += [(line, source) for line in source.path.read_text().splitlines() if line not in included]
    with tempfile.TemporaryDirectory() as name:
        joined = Path(name) / "joined.cpp"
        joined.write_text("".join(line + "\n" for line, _ in lines))
        result = tidy(build, batch[0].flags, joined)
    places = re.findall(r"^(.+?):(\d+):\d+: error:", result.stdout, re.M)
    if result.returncode != 0 and (not places or "clang-diagnostic-error" in result.stdout):
        why = next((line for line in result.stdout.splitlines() if "clang-diagnostic-error" in line), "")
        print(f"clang-tidy: {batch[0].path.name} and {len(batch) - 1} more cannot be joined, which is slow: "
              + why.split(" error: ")[-1], flush=True)
        return batch
    if any(file != str(joined) for file, _ in places):
        return batch
    return list({lines[int(line) - 1][1] for _, line in places})


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    flags = {Path(entry["file"]): without_precompiled(entry["command"]).split(" -o ")[0]
             for entry in json.loads((build / "compile_commands.json").read_text())}
    inputs = inputs_by_source(build)
    setup = subprocess.run([TIDY, "--version"], check=True, capture_output=True).stdout + digest(ROOT / ".clang-tidy")
    PASSED.mkdir(parents=True, exist_ok=True)

    paths = [Path(name).resolve() for name in sys.argv[2:]]
    sources = []
    for path in paths:
        if path in flags and path in inputs:
            key = setup + flags[path].replace(str(ROOT), "").encode() + b"".join(map(digest, inputs[path]))
            sources.append(Source(path, flags[path], PASSED / hashlib.sha256(key).hexdigest()))
        else:
            print(f"{path}: is not part of the build, so it cannot be checked", flush=True)

    def sift(batch: list[Source]) -> list[Source]:
        doubted = suspects(build, batch) if len(batch) > 1 else batch
        for source in set(batch) - set(doubted):
            source.stamp.touch()
        return doubted

    def passes(source: Source) -> bool:
        result = tidy(build, source.flags, source.path)
        if result.returncode == 0:
            source.stamp.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        batches = batches_of([source for source in sources if not source.stamp.exists()])
        alone = [source for doubted in pool.map(sift, batches) for source in doubted]
        faulty = list(pool.map(passes, alone)).count(False) + len(paths) - len(sources)
    print(f"clang-tidy: {faulty} of {len(paths)} files have faults")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
