"""The part of build-aux/screenshots that runs on the display."""

import subprocess
import sys
from pathlib import Path

from screens import walk

folder, language, style, *wanted = sys.argv[1:]
taken = set()
for name, window in walk(language=language, style=style):
    if name in wanted or not wanted:
        faults = window.faults()
        path = Path(folder, f"{name}.png")
        subprocess.run(["import", "-silent", "-window", "root", f"PNG24:{path}"], check=True)
        print(path, *faults, sep="\n  ", flush=True)
        taken.add(name)
    if taken and taken == set(wanted):
        break

if unknown := set(wanted) - taken:
    sys.exit(f"There is no screen called {', '.join(sorted(unknown))}.")
