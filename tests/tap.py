"""Runs the unittest cases of one file and reports them in TAP, which Meson counts one by one."""

import sys
import time
import unittest
from pathlib import Path


def cases(suite):
    for item in suite:
        yield from cases(item) if isinstance(item, unittest.TestSuite) else [item]


def main():
    path = Path(sys.argv[1]).resolve()
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[2:]] or None
    tests = list(cases(loader.discover(str(path.parent), path.name)))
    failed = False

    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        start = time.monotonic()
        test.run(result)
        for _, trace in result.errors + result.failures:
            print(trace, file=sys.stderr)
        failed |= not result.wasSuccessful()
        verdict = "ok" if result.wasSuccessful() else "not ok"
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{verdict} {number} {test.id()}{skip}")
        print(f"# {time.monotonic() - start:.1f} s", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
