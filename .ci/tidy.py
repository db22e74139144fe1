"""Runs clang-tidy on the given sources, skipping those that passed with the same inputs before.

It checks them as the build compiles them, so a folder's sources are checked as one file.

Usage: tidy.py BUILD_DIR SOURCE...   (from the project's root, after a build)
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

CLANG_TIDY = "clang-tidy-22"
ROOT = Path.cwd().resolve()
CONFIG = ROOT / ".clang-tidy"
VERDICTS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "glasstable" / "tidy"


def output_of(command: list[str], folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def flags_of(command: str) -> tuple[str, ...]:
    """The compiler and its options, without the source and the output.

    The precompiled header goes too: clang cannot read it, and it would hide a missing include.
    """
    words = shlex.split(command)
    end = words.index("-Winvalid-pch" if "-Winvalid-pch" in words else "-o")
    return tuple(words[:end])


def inputs_of(source: Path, flags: tuple[str, ...], build: Path) -> list[Path]:
    """Every file that the compiler reads, the system's headers too."""
    rule = output_of([*flags, "-M", str(source)], build)
    return [build / name for name in shlex.split(rule.replace("\\\n", " "))[1:]]


def verdict_file(source: Path, flags: tuple[str, ...], build: Path, version: str) -> Path:
    """Named after all that a verdict depends on, and not after where the project lies."""
    parts = [version, " ".join(flags).replace(str(ROOT), ""), digest_of(CONFIG)]
    parts += [digest_of(path) for path in inputs_of(source, flags, build)]
    return VERDICTS / hashlib.sha256("\n".join(parts).encode()).hexdigest()


def is_clean(unit: Path, flags: tuple[str, ...], build: Path, version: str) -> bool:
    verdict = verdict_file(unit, flags, build, version)
    if verdict.exists():
        return True
    command = [CLANG_TIDY, f"--config-file={CONFIG}", "--quiet", str(unit), "--", *flags[1:]]
    result = subprocess.run(command, cwd=build, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            text=True)
    if result.returncode == 0:
        verdict.touch()
    else:
        print(result.stdout, flush=True)
    return result.returncode == 0


def sources_in(unit: Path) -> set[Path]:
    if unit.parent.name != "Unity":
        return {unit}
    return {Path(name).resolve() for name in re.findall(r'#include "(.*)"', unit.read_text())}


def main(build: Path, sources: set[Path]) -> int:
    entries = json.loads((build / "compile_commands.json").read_text())
    units = {Path(each["file"]).resolve(): flags_of(each["command"]) for each in entries}
    if strays := sources.difference(*map(sources_in, units)):
        print("In no CMake target:", *strays)
        return 1

    wanted = [unit for unit in units if sources_in(unit) & sources]
    VERDICTS.mkdir(parents=True, exist_ok=True)
    version = output_of([CLANG_TIDY, "--version"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = sum(pool.map(lambda unit: is_clean(unit, units[unit], build, version), wanted))
    print(f"clang-tidy: {clean} of {len(wanted)} units are clean")
    return 0 if clean == len(wanted) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), {Path(name).resolve() for name in sys.argv[2:]}))
