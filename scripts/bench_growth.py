#!/usr/bin/env python3
"""Loads and runs jobs of many kinds at a size and at ten times that, to show whatever grows faster than the job.

Arguments, if any, pick the kinds whose names hold them. Times are the processor's, less those of an empty scenario.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

CLI = Path(__file__).resolve().parent.parent / "build/bin/sandtable-cli"
MINUTE = "step: 1 s\nduration: 1 min\n"
FIXES = 100

Files = dict[str, str]


def lines(count: int, line: Callable[[int], str]) -> str:
    return "".join(line(index) + "\n" for index in range(count))


def lat(index: int) -> float:
    """Places fill rows of a hundred, so that ten times as many are no denser."""
    return round(index // 100 * 0.01, 4)


def lon(index: int) -> float:
    return round(index % 100 * 0.01, 4)


def place(index: int) -> str:
    return f"[{lat(index)}, {lon(index)}]"


def stamp(fix: int) -> str:
    return (datetime(2026, 5, 4) + timedelta(seconds=fix)).isoformat() + "Z"


def scenario(text: str) -> Files:
    return {"s.yaml": MINUTE + text}


def entities(count: int) -> Files:
    return scenario("entities:\n" + lines(count, lambda i: (
        f"  - {{name: E{i}, position: {place(i)}, speed: 40, route: [{place(i + 100)}, {place(i + 200)}],"
        " sensors: {range: 1.5 km, every: 5 s}, rules: {when: detected, do: {note: seen}}}")))


def events(count: int) -> Files:
    return scenario(
        "entities:\n" + lines(count, lambda i: f"  - {{name: E{i}, position: [0, 0], attributes: {{n: 0}}}}")
        + "events:\n"
        + lines(count, lambda i: f"  - {{every: 10 s, entity: E{i}, do: {{set: {{n: = self.n + {i}}}}}}}"))


def definitions(count: int) -> Files:
    return scenario(
        "parameters:\n" + lines(count, lambda i: f"  p{i}: {i % 9}")
        + "places:\n" + lines(count, lambda i: f"  P{i}: {place(i)}")
        + "types:\n" + lines(count, lambda i: f"  t{i}: {{speed: $p{i}}}")
        + "entities:\n" + lines(count, lambda i: f"  - {{type: t{i}, position: P{i}}}"))


def zones(count: int) -> Files:
    return scenario(
        "entities: [{name: E, count: 100, position: [0, 0], speed: 90, heading: {uniform: [0, 90]}}]\nzones:\n"
        + lines(count, lambda i: f"  - {{name: Z{i}, polygon: [{place(i)}, {place(i + 100)}, [{lat(i)}, -0.01]]}}"))


def route(count: int) -> Files:
    return scenario("entities:\n  - name: E\n    position: [0, 0]\n    speed: 200\n    route:\n"
                    + lines(count, lambda i: f"      - {place(i + 1)}"))


def includes(count: int) -> Files:
    def types(file: int) -> str:
        return "types:\n" + lines(100, lambda i: f"  t{file}x{i}: {{speed: 1}}")

    files = {f"{file}.yaml": types(file) for file in range(count)}
    return files | scenario(f"include: [{', '.join(files)}]")


def hours(count: int) -> Files:
    return {"s.yaml": f"step: 1 s\nduration: {count} h\ntypes:\n  van: {{speed: 9, route: [[0, 0.01]],"
            " sensors: {range: 50}, rules: {when: arrived, do: {remove: self}}}\n"
            "events: [{every: 1 s, do: {spawn: {type: van, position: [0, 0]}}}]\n"}


def tracks(ending: str, text: str) -> Files:
    return {"t" + ending: text} | scenario(f"tracks: [t{ending}]")


def table(count: int) -> Files:
    return tracks(".csv", "name,time,lat,lon\n" + lines(count * FIXES, lambda i: (
        f"T{i % count},{stamp(i // count)},{lat(i % count)},{lon(i // count)}")))


def gpx(count: int) -> Files:
    return tracks(".gpx", "<gpx>" + lines(count, lambda i: f"<trk><name>T{i}</name>" + lines(FIXES, lambda fix: (
        f'<trkpt lat="{lat(i)}" lon="{lon(fix)}"><time>{stamp(fix)}</time></trkpt>')) + "</trk>") + "</gpx>")


def kml(count: int) -> Files:
    return tracks(".kml", "<kml>" + lines(count, lambda i: "<Placemark><gx:Track>" + lines(FIXES, lambda fix: (
        f"<when>{stamp(fix)}</when><gx:coord>{lon(fix)} {lat(i)} 0</gx:coord>")) + "</gx:Track></Placemark>")
        + "</kml>")


def geojson(count: int) -> Files:
    return tracks(".geojson", json.dumps({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"coordTimes": [stamp(fix) for fix in range(FIXES)]},
         "geometry": {"type": "LineString", "coordinates": [[lon(fix), lat(i)] for fix in range(FIXES)]}}
        for i in range(count)]}))


def acmi(count: int) -> Files:
    return tracks(".acmi", "FileType=text/acmi/tacview\nFileVersion=2.2\n" + lines(FIXES, lambda fix: (
        f"#{fix}\n" + lines(count, lambda i: f"{i + 1:x},T={lon(fix)}|{lat(i)}|0,Name=Jet"))))


KINDS: dict[str, tuple[Callable[[int], Files], int]] = {
    "entities, each with a route, a sensor and a rule": (entities, 2000),
    "events with expressions, and their entities": (events, 3000),
    "parameters, places, types and entities": (definitions, 3000),
    "zones": (zones, 2000),
    "waypoints of one route": (route, 20_000),
    "included files of 100 types": (includes, 90),
    "h in which entities come and go": (hours, 1),
    "tracks in a table": (table, 2000),
    "tracks in GPX": (gpx, 1000),
    "tracks in KML": (kml, 1000),
    "tracks in GeoJSON": (geojson, 1000),
    "tracks in ACMI": (acmi, 2000)}


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def cost(folder: str, *arguments: str) -> Cost:
    # Through GNU time, because a child of this process would begin with its memory.
    command = ["/usr/bin/time", "--format=%U %S %M", str(CLI), *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
    if done.returncode != 0:
        sys.exit(done.stderr[:1000])
    user, system, kibibytes = map(float, done.stderr.splitlines()[-1].split())
    return Cost(user + system, kibibytes / 1024)


def costs(files: Files) -> list[Cost]:
    """Of loading; of loading and running; and of computing a recording of that run again."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text)
        cost(folder, "run", "s.yaml", "--record", "r.sandtable")
        return [cost(folder, "check", "s.yaml"), cost(folder, "run", "s.yaml", "--threads", "1"),
                cost(folder, "replay", "r.sandtable", "--verify", "--threads", "1")]


def main() -> None:
    empty = costs(scenario(""))
    print("| Job | Loading, s | With the run, s | Its recording, s | Memory, MiB |")
    for name, (make, size) in KINDS.items():
        if all(word not in name for word in sys.argv[1:] or [""]):
            continue
        usual, large = costs(make(size)), costs(make(10 * size))
        cells = [f"{max(few.seconds - none.seconds, 0):.2f}, {max(many.seconds - none.seconds, 0):.2f}"
                 for none, few, many in zip(empty, usual, large)]
        cells.append(", ".join(f"{run[1].mebibytes - empty[1].mebibytes:.0f}" for run in (usual, large)))
        print(f"| {size:,} {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
