#!/usr/bin/env python3
"""Refuses two types of one name among the given C++ files, unless they are private to their files.

No compiler or linker reports that. The two share their inline members, and the program crashes in some builds only.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

PRIVATE = re.compile(r"^namespace \{$.*?^\}  // namespace$", re.MULTILINE | re.DOTALL)
DEFINITION = re.compile(r"^(?:struct|class|union|enum(?: class)?) (?:alignas\(\w+\) )?([\w:]+)(?: [^;\n]*)?(?:\{|$)",
                        re.MULTILINE)


def main() -> None:
    homes: defaultdict[str, set[str]] = defaultdict(set)
    for file in sys.argv[1:]:
        for name in DEFINITION.findall(PRIVATE.sub("", Path(file).read_text())):
            homes[name].add(file)
    clashes = [f"{name} is defined in {' and '.join(sorted(files))}" for name, files in homes.items() if len(files) > 1]
    if clashes:
        sys.exit("\n".join(clashes))


if __name__ == "__main__":
    main()
