"""Writes a file as one C string, which compiles far faster than a list of numbers.

Usage: embed.py INPUT OUTPUT
"""

import sys
from pathlib import Path

source, target = map(Path, sys.argv[1:])
data = source.read_bytes()
escapes = [f"\\{byte:o}" for byte in range(256)]
text = "".join(escapes[byte] for byte in data)
target.write_text(f'#define {source.stem.upper()}_SIZE {len(data)}\n"{text}"\n')
