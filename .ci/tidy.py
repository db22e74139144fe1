"""Runs clang-tidy on the given sources, skipping those that passed with the same inputs before.

Usage: tidy.py BUILD_DIR SOURCE...   (from the project's root, after a build)
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

CLANG_TIDY = "clang-tidy-19"
ROOT = Path.cwd().resolve()
VERDICTS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "glasstable" / "tidy"


def output_of(command: list[str], folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def inputs_of(command: str, build: Path) -> list[Path]:
    """Every file that the compiler reads, the system's headers too."""
    words = shlex.split(command)
    output = words.index("-o")
    rule = output_of(words[:output] + words[output + 2:] + ["-M"], build)
    return [build / name for name in shlex.split(rule.replace("\\\n", " "))[1:]]


def verdict_file(source: Path, command: str, build: Path, version: str) -> Path:
    """Named after all that a verdict depends on, and not after where the project lies."""
    parts = [version, command.replace(str(ROOT), ""),
             output_of([CLANG_TIDY, "-p", str(build), "--dump-config", str(source)])]
    parts += [digest_of(path) for path in inputs_of(command, build)]
    return VERDICTS / hashlib.sha256("\n".join(parts).encode()).hexdigest()


def passes(source: Path, command: str, build: Path, version: str) -> bool:
    verdict = verdict_file(source, command, build, version)
    if verdict.exists():
        return True
    run = subprocess.run([CLANG_TIDY, "-p", str(build), "--quiet", str(source)],
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if run.returncode != 0:
        print(run.stdout, flush=True)
        return False
    verdict.touch()
    return True


def main(build: Path, sources: list[Path]) -> int:
    entries = json.loads((build / "compile_commands.json").read_text())
    commands: dict[Path, str] = {Path(each["file"]).resolve(): each["command"] for each in entries}
    if strays := [str(source) for source in sources if source not in commands]:
        print("In no CMake target:", *strays)
        return 1

    VERDICTS.mkdir(parents=True, exist_ok=True)
    version = output_of([CLANG_TIDY, "--version"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda s: passes(s, commands[s], build, version), sources))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} files are clean")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]]))
