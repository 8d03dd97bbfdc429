#!/usr/bin/env python3
"""Synthesise the game's sounds as WAV files in the given folder."""

import argparse
import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
FULL_SCALE = 32767
# A partial ends after this many time constants, 52 dB down, fading as it goes.
DECAYS = 6
FADE_SECONDS = 0.01

C5, E5, G5, A5, C6 = 523.25, 659.26, 783.99, 880.0, 1046.5


class Timbre(NamedTuple):
    """How a struck object rings. Times are in seconds."""

    attack: float
    # Each partial's multiple of the pitch, its strength and its time constant.
    partials: tuple[tuple[float, float, float], ...]


class Strike(NamedTuple):
    """One blow, `start` seconds into a sound, at `pitch` hertz."""

    timbre: Timbre
    start: float
    pitch: float
    strength: float


class Sound(NamedTuple):
    """Strikes mixed so that the loudest sample is `peak` of full scale."""

    peak: float
    strikes: tuple[Strike, ...]


# Unrelated partials that die quickly are heard as a knock, not as a note.
WOOD = Timbre(
    0.001,
    (
        (0.47, 0.45, 0.020),
        (1.00, 1.00, 0.014),
        (1.58, 0.65, 0.010),
        (2.31, 0.50, 0.007),
        (3.43, 0.30, 0.005),
        (5.12, 0.15, 0.003),
    ),
)
CHIME = Timbre(0.006, ((1, 1.0, 0.13), (2, 0.2, 0.07), (4, 0.05, 0.03)))
MUFFLED = Timbre(0.008, ((1, 1.0, 0.035), (2, 0.4, 0.025), (3, 0.1, 0.015)))

SOUNDS = {
    "move": Sound(0.30, (Strike(WOOD, 0, 430, 1),)),
    "capture": Sound(0.36, (Strike(WOOD, 0, 700, 0.8), Strike(WOOD, 0.06, 390, 1))),
    "check": Sound(0.30, (Strike(WOOD, 0, 430, 1), Strike(CHIME, 0.04, A5, 0.7))),
    "refuse": Sound(0.18, (Strike(MUFFLED, 0, 294, 1), Strike(MUFFLED, 0.11, 247, 1))),
    "end": Sound(
        0.24,
        (
            Strike(CHIME, 0, G5, 0.8),
            Strike(CHIME, 0.16, E5, 0.8),
            Strike(CHIME, 0.32, C5, 1),
            Strike(CHIME, 0.32, C5 / 2, 0.5),
        ),
    ),
    "success": Sound(
        0.24,
        (
            Strike(CHIME, 0, C5, 0.7),
            Strike(CHIME, 0.08, E5, 0.8),
            Strike(CHIME, 0.16, G5, 0.9),
            Strike(CHIME, 0.24, C6, 1),
        ),
    ),
}


def ramp(progress: float) -> float:
    """Rise smoothly from 0 to 1 and stay there, so that no edge clicks."""
    return (1 - math.cos(math.pi * min(progress, 1))) / 2


def ring(frequency: float, attack: float, decay: float) -> list[float]:
    """Return a dying sine wave that starts and ends in silence."""
    length = DECAYS * decay
    times = (frame / RATE for frame in range(round(length * RATE)))
    return [
        math.sin(math.tau * frequency * time)
        * math.exp(-time / decay)
        * ramp(time / attack)
        * ramp((length - time) / FADE_SECONDS)
        for time in times
    ]


def mix(sound: Sound) -> list[int]:
    """Return the 16-bit samples of a sound."""
    samples: list[float] = []
    for strike in sound.strikes:
        first = round(strike.start * RATE)
        for multiple, strength, decay in strike.timbre.partials:
            partial = ring(strike.pitch * multiple, strike.timbre.attack, decay)
            samples += [0.0] * (first + len(partial) - len(samples))
            for frame, value in enumerate(partial, first):
                samples[frame] += value * strength * strike.strength
    gain = sound.peak * FULL_SCALE / max(abs(sample) for sample in samples)
    return [round(sample * gain) for sample in samples]


def write_wav(path: Path, samples: list[int]) -> None:
    """Save samples as 16-bit mono."""
    with path.open("wb") as file, wave.open(file, "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        # The wave module takes the machine's own byte order.
        output.writeframes(struct.pack(f"={len(samples)}h", *samples))


def main() -> None:
    """Write every sound into the folder named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="created if it is missing")
    folder: Path = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, sound in SOUNDS.items():
            write_wav(folder / f"{name}.wav", mix(sound))
    except OSError as error:
        parser.exit(1, f"Cannot write the sounds: {error}\n")


if __name__ == "__main__":
    main()
