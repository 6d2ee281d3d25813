"""Builds clips.zip and LICENSE.txt in the directory argv[1] from Debian's gcin-voice. docs/speech.md has the method."""
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import numpy as np
from scipy import signal
from scipy.io import wavfile

SOURCE_DIRECTORY = Path("/usr/share/gcin-voice/ogg")
# 5.ogg is another speaker, so it cannot replace a rejected clip.
SOURCE_FILE_NAME = "3.ogg"
# The digit that ends a source directory's name. "1" is the neutral tone, which has no contour to verify.
TONES = {"": 1, "2": 2, "3": 3, "4": 4}
SAMPLE_RATE = 48000
FRAME_LENGTH = SAMPLE_RATE // 100
# The third tone is naturally quieter than the others.
TARGET_RMS = {1: 0.16, 2: 0.15, 3: 0.13, 4: 0.17}
MAX_PEAK = 0.85
SILENCE_RATIO = 10 ** (-30 / 20)
MIN_VOICED_FRAME_COUNT = 6
MAX_STEP_SEMITONES = 3

PITCH_SCRIPT = """
files = Create Strings as file list: "files", "*.wav"
file_count = Get number of strings
for index to file_count
    selectObject: files
    name$ = Get string: index
    sound = Read from file: name$
    # Without the harmonics, a fast glide stays periodic enough to track.
    fundamental = Filter (pass Hann band): 0, 250, 100
    pitch = To Pitch (ac): 0.01, 80, 15, "no", 0.05, 0.4, 0.06, 0.5, 0.14, 260
    frequencies# = List values in all frames: "Hertz"
    appendInfoLine: name$, " ", frequencies#
    removeObject: sound, fundamental, pitch
endfor
"""

LICENSE_HEADER = """The syllable recordings (clips.zip) derive from the files 3.ogg of gcin-voice,
Copyright 2014 Edward Der-Hua Liu, and are used under the GNU Lesser General
Public License, version 3. That licence and the GNU General Public License,
which it supplements, follow.

The recordings were filtered, trimmed, levelled and encoded as Opus by
ui/sound/speech/build_clips.py. Their source is Debian's package gcin-voice.
To use other recordings, replace ui/sound/speech/clips.zip in the game's source
and run `make build`.
"""


def prepare_clip(path, tone):
    """Returns the recording at path without rumble or surrounding silence, at the level for tone."""
    pcm = subprocess.run(["oggdec", "--quiet", "--raw", "--output", "-", path], check=True, capture_output=True).stdout
    samples = signal.resample_poly(np.frombuffer(pcm, "<i2") / 32768, SAMPLE_RATE, 44100)
    samples = signal.sosfiltfilt(signal.butter(4, 65, "highpass", fs=SAMPLE_RATE, output="sos"), samples)
    frames = samples[: len(samples) // FRAME_LENGTH * FRAME_LENGTH].reshape(-1, FRAME_LENGTH)
    levels = np.sqrt((frames**2).mean(axis=1))
    audible_indexes = np.flatnonzero(levels > levels.max() * SILENCE_RATIO)
    # Five frames of margin keep a quiet initial such as f.
    samples = frames[max(audible_indexes[0] - 5, 0) : audible_indexes[-1] + 1].ravel()
    vowel_rms = np.sqrt((levels[levels > levels.max() / 2] ** 2).mean())
    return samples * min(TARGET_RMS[tone] / vowel_rms, MAX_PEAK / np.abs(samples).max())


def extract_contour(frequencies):
    """Returns ten points, in semitones, of the longest voiced run without a jump, or None if it is too short."""
    semitones = 12 * np.log2(frequencies / 100)
    runs = np.split(semitones, np.flatnonzero(~(np.abs(np.diff(semitones)) < MAX_STEP_SEMITONES)) + 1)
    run = max(runs, key=len)
    if len(run) < MIN_VOICED_FRAME_COUNT:
        return None
    # The start is perturbed by the initial consonant, and the end by the room's reverberation.
    return np.interp(np.linspace(0.15, 0.9, 10), np.linspace(0, 1, len(run)), run)


def measure_contours(directory):
    """Returns the contour of each WAV file in directory, by file stem."""
    script = directory / "pitch.praat"
    script.write_text(PITCH_SCRIPT)
    output = subprocess.run(["praat", "--run", script], check=True, capture_output=True, encoding="utf-8").stdout
    rows = (line.replace("--undefined--", "nan").split() for line in output.splitlines())
    return {Path(name).stem: extract_contour(np.array(values, float)) for name, *values in rows}


def find_nearest_tone(contour, medians):
    """Returns the tone whose contour in medians has the nearest shape. Tones 3 and 4 both fall, so height separates them."""
    tone = min(medians, key=lambda tone: np.std(contour - medians[tone]))
    if tone == 2 or tone == 1 and contour.mean() > medians[3].mean():
        return tone
    return min((3, 4), key=lambda tone: abs(contour.max() - medians[tone].max()))


def classify_tones(contours):
    """Returns, by clip name, the tone whose median contour is nearest. A clip without a contour is omitted."""
    contours = {name: contour for name, contour in contours.items() if contour is not None}
    medians = {tone: np.median([c for name, c in contours.items() if name.endswith(str(tone))], axis=0) for tone in TONES.values()}
    return {name: find_nearest_tone(contour, medians) for name, contour in contours.items()}


def encode_clip(path):
    """Returns the WAV file at path as Ogg Opus. A fixed serial number makes the output reproducible."""
    options = ["--quiet", "--bitrate", "24", "--padding", "0", "--serial", "1"]
    return subprocess.run(["opusenc", *options, path, "-"], check=True, capture_output=True).stdout


def build_clips(output_directory, work_directory):
    for path in SOURCE_DIRECTORY.glob("*/" + SOURCE_FILE_NAME):
        zhuyin, digit = re.fullmatch(r"(\D+)(\d?)", path.parent.name).groups()
        # A lone initial from ㄅ to ㄒ is the name of a letter, and not a syllable.
        if (tone := TONES.get(digit)) and not re.fullmatch("[ㄅ-ㄒ]", zhuyin):
            wavfile.write(work_directory / f"{zhuyin}{tone}.wav", SAMPLE_RATE, np.int16(prepare_clip(path, tone) * 32767))
    contours = measure_contours(work_directory)
    measured_tones = classify_tones(contours)
    with zipfile.ZipFile(output_directory / "clips.zip", "w") as archive:
        for name in sorted(contours):
            if measured_tones.get(name) == int(name[-1]):
                archive.writestr(zipfile.ZipInfo(name + ".opus"), encode_clip(work_directory / f"{name}.wav"), zipfile.ZIP_DEFLATED)
            else:
                print(f"rejected {name}: measured tone {measured_tones.get(name)}")
        print(f"accepted {len(archive.namelist())} of {len(contours)} clips")
    licenses = [Path("/usr/share/common-licenses", name).read_text() for name in ("LGPL-3", "GPL-3")]
    (output_directory / "LICENSE.txt").write_text("\n\n".join([LICENSE_HEADER, *licenses]))


with tempfile.TemporaryDirectory() as temporary_directory:
    build_clips(Path(sys.argv[1]), Path(temporary_directory))
