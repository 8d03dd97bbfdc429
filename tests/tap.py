"""Runs the unittest cases of one file and reports them in TAP, which Meson counts one by one."""

import sys
import time
import unittest
from pathlib import Path


def cases(suite):
    for item in suite:
        yield from cases(item) if isinstance(item, unittest.TestSuite) else [item]


def run(test):
    result = unittest.TestResult()
    test.run(result)
    traces = [trace for _, trace in result.errors + result.failures]
    print(*traces, sep="", end="", file=sys.stderr)
    return result, traces


def run_twice_if_late(test):
    """A real click or key can reach a busy window before it is ready, and then what the test waits
    for never comes. That alone gets a second try: a crash, a warning or a wrong value does not."""
    result, traces = run(test)
    if traces and all("timed out" in trace for trace in traces):
        print(f"# {test.id()} timed out, and is run again", flush=True)
        result, _ = run(type(test)(test.id().rpartition(".")[2]))
    return result


def main():
    path = Path(sys.argv[1]).resolve()
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[2:]] or None
    tests = list(cases(loader.discover(str(path.parent), path.name)))
    failed = False

    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        start = time.monotonic()
        result = run_twice_if_late(test)
        failed |= not result.wasSuccessful()
        verdict = "ok" if result.wasSuccessful() else "not ok"
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{verdict} {number} {test.id()}{skip}")
        print(f"# {time.monotonic() - start:.1f} s", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
