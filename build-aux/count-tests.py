"""Prints "N passed, N failed" for the last test run of each build folder given."""

import sys
from pathlib import Path
from xml.etree import ElementTree


def main() -> None:
    passed = failed = 0
    for build in sys.argv[1:]:
        log = ElementTree.parse(Path(build, "meson-logs", "testlog.junit.xml"))
        for case in log.iter("testcase"):
            if case.find("failure") is not None or case.find("error") is not None:
                failed += 1
            elif case.find("skipped") is None:
                passed += 1
    print(f"{passed} passed, {failed} failed")


if __name__ == "__main__":
    main()
