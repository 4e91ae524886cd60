#!/usr/bin/env python3
"""Keeps the Qt Linguist files in resources/translations in step with the code.

With no argument it updates them, and prints each text that still wants a translation. Translate those in Qt Linguist,
or add a tab and the translation to each printed line and give that file to --fill.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
MNEMONIC = re.compile(r"&&|&(\w)")


@dataclass
class Message:
    context: str
    source: str
    translation: xml.Element

    def forms(self) -> list[xml.Element]:
        return self.translation.findall("numerusform") or [self.translation]

    def finished(self) -> bool:
        return self.translation.get("type") is None and all(form.text for form in self.forms())


def messages(tree: xml.ElementTree) -> Iterator[Message]:
    for context in tree.iterfind("context"):
        for message in context.iterfind("message"):
            translation = message.find("translation")
            assert translation is not None
            yield Message(context.findtext("name", "").split("::")[-1], message.findtext("source", ""), translation)


def update(file: Path) -> list[str]:
    """Answers lupdate's warnings. Locations are left out, or every change to the code would change the file."""
    options = "-silent -locations none -no-obsolete -disable-heuristic similartext -disable-heuristic number"
    sources = sorted(str(path) for top in ("ui", "app/player") for path in (ROOT / top).rglob("*.[ch]*"))
    done = subprocess.run([LUPDATE, *options.split(), "-I", ROOT, *sources, "-ts", file], stderr=subprocess.PIPE,
                          text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    # Such a class would look its texts up under the name of its base, and find none.
    advice = "lacks Q_OBJECT or Q_DECLARE_TR_FUNCTIONS, so its texts would stay in English"
    return done.stderr.replace("lacks Q_OBJECT macro", advice).splitlines()


def mnemonic(text: str) -> str:
    return "".join(MNEMONIC.findall(text)).upper()


def with_mnemonic(source: str, text: str) -> str:
    """Chinese has no letter to underline, so a menu's entry keeps the English one: 打开(&O)…"""
    if not mnemonic(source) or mnemonic(text):
        return text
    return text.removesuffix("…") + f"(&{mnemonic(source)})" + ("…" if text.endswith("…") else "")


def fill(file: Path, lines: list[str]) -> None:
    """A line without its context is for that text wherever it stands."""
    given = dict(line.replace("\\n", "\n").split("\t", 1) for line in lines if "\t" in line)
    tree = xml.parse(file)
    for message in messages(tree):
        text = given.get(f"{message.context}|{message.source}") or given.get(message.source)
        if text:
            message.translation.attrib.pop("type", None)
            for form in message.forms():
                form.text = with_mnemonic(message.source, text)
    tree.write(file, encoding="utf-8", xml_declaration=True)
    update(file)


def wanted(file: Path) -> list[str]:
    """Lines for --fill. Where the same text is translated elsewhere, the line proposes that."""
    def sound(message: Message) -> bool:
        def marks(text: str) -> tuple[set[str], bool]:
            return set(re.findall(r"%L?(\d|n)", text)), bool(mnemonic(text))
        return message.finished() and all(marks(form.text or "") == marks(message.source) for form in message.forms())

    return [f"{each.context}|{each.source}\t{each.forms()[0].text or ''}".replace("\n", "\\n")
            for each in messages(xml.parse(file)) if not sound(each)]


def check(file: Path) -> bool:
    def texts(path: Path) -> set[tuple[str, str]]:
        return {(each.context, each.source) for each in messages(xml.parse(path))}

    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(file, folder))
        faults = update(fresh)
        faults += [f"not translated, or its %1 or & differs: {line}" for line in wanted(fresh)]
        faults += [f"no longer in the code: {'|'.join(text)}" for text in sorted(texts(file) - texts(fresh))]
    if xml.parse(file).find(".//location") is not None:
        faults.append("it has locations")
    for fault in faults:
        print(f"{file.relative_to(ROOT)}: {fault}", file=sys.stderr)
    if faults:
        print("Run scripts/translate.py, and translate what it prints.", file=sys.stderr)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if a file is stale or unfinished")
    parser.add_argument("--fill", type=Path, metavar="FILE", help="take translations from lines of CONTEXT|TEXT<tab>…")
    parser.add_argument("--language", default="zh_CN", help="the one to update (default: zh_CN)")
    arguments = parser.parse_args()
    if arguments.check:
        return 0 if all([check(file) for file in sorted(FOLDER.glob("*.ts"))]) else 1
    file = FOLDER / f"sandtable_{arguments.language}.ts"
    for warning in update(file):
        print(warning, file=sys.stderr)
    if arguments.fill:
        fill(file, arguments.fill.read_text(encoding="utf-8").splitlines())
    for line in wanted(file):
        print(line)
    return 0


if __name__ == "__main__":
    sys.exit(main())
