"""Runs clang-tidy on the given sources, skipping those that passed with the same inputs before.

Nearly all of its time goes on the Qt and standard headers, so the sources of a folder are checked
together, as one file that includes them all. A group that fails, as by a clash, is halved.

Usage: tidy.py BUILD_DIR SOURCE...   (from the project's root, after a build)
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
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


def run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True)


def tidy(source: str, flags: tuple[str, ...], build: Path) -> subprocess.CompletedProcess[str]:
    return run([CLANG_TIDY, f"--config-file={CONFIG}", "--quiet", source, "--", *flags[1:]], build)


def is_clean_together(sources: list[Path], flags: tuple[str, ...], build: Path) -> bool:
    # One source's names may hide another's here. The build has checked each for that alone.
    flags += ("-Wno-shadow",)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=build) as group:
        group.writelines(f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n'
                         for source in sources)
        group.flush()
        compiles = run([*flags, "-fsyntax-only", "-Wfatal-errors", group.name], build)
        return compiles.returncode == 0 and tidy(group.name, flags, build).returncode == 0


def clean_sources(sources: list[Path], flags: tuple[str, ...], build: Path) -> list[Path]:
    """Those in which clang-tidy finds nothing. Only a source checked alone can fail."""
    if len(sources) == 1:
        alone = tidy(str(sources[0]), flags, build)
        if alone.returncode != 0:
            print(alone.stdout, flush=True)
        return sources if alone.returncode == 0 else []
    if is_clean_together(sources, flags, build):
        return sources
    half = len(sources) // 2
    return clean_sources(sources[:half], flags, build) + clean_sources(sources[half:], flags, build)


def count_clean(sources: list[Path], flags: tuple[str, ...], build: Path, version: str) -> int:
    verdicts = {source: verdict_file(source, flags, build, version) for source in sources}
    if unknown := [source for source in sources if not verdicts[source].exists()]:
        for source in clean_sources(unknown, flags, build):
            verdicts[source].touch()
    return sum(verdict.exists() for verdict in verdicts.values())


def main(build: Path, sources: list[Path]) -> int:
    entries = json.loads((build / "compile_commands.json").read_text())
    commands: dict[Path, str] = {Path(each["file"]).resolve(): each["command"] for each in entries}
    if strays := [str(source) for source in sources if source not in commands]:
        print("In no CMake target:", *strays)
        return 1

    groups: dict[tuple[Path, tuple[str, ...]], list[Path]] = defaultdict(list)
    for source in sources:
        groups[source.parent, flags_of(commands[source])].append(source)
    VERDICTS.mkdir(parents=True, exist_ok=True)
    version = output_of([CLANG_TIDY, "--version"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = sum(pool.map(lambda key: count_clean(groups[key], key[1], build, version), groups))
    print(f"clang-tidy: {clean} of {len(sources)} files are clean")
    return 0 if clean == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]]))
