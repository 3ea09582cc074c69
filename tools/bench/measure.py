"""Times, system calls and memory of whole processes."""

from __future__ import annotations

import json
import os
import re
import shlex
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

Words = Sequence[Union[str, Path]]


@dataclass
class Meter:
    """Runs commands with just these variables."""

    variables: dict[str, str]

    def run(self, *words: str | Path, check: bool = True) -> subprocess.CompletedProcess[str]:
        return subprocess.run(words, env=self.variables, check=check, capture_output=True, text=True)

    def milliseconds(self, *commands: Words, rounds: int = 60) -> list[float]:
        """Each command's median. They take turns, two runs each, so that a slow moment hits all alike."""
        times: list[list[float]] = [[] for _ in commands]
        lines = [shlex.join(map(str, words)) for words in commands]
        with tempfile.NamedTemporaryFile() as report:
            for _ in range(rounds):
                options = ("-N", "-i", "--warmup=1", "--runs=2", f"--export-json={report.name}")
                self.run("hyperfine", *options, *lines)
                results = json.loads(Path(report.name).read_text())["results"]
                for line, own, result in zip(lines, times, results):
                    # `doctor` gives 1 for a machine with a problem.
                    if max(result["exit_codes"]) > (" doctor" in line):
                        raise SystemExit(f"this failed: {line}")
                    own += result["times"]
        return [1000 * statistics.median(own) for own in times]

    def calls(self, kinds: str, *words: str | Path) -> list[str]:
        """One line for each call of these kinds, with descriptors as their paths."""
        return self.run("strace", "-qy", "-s0", f"-etrace={kinds}", *words).stderr.splitlines()

    def instructions(self, *words: str | Path) -> int:
        """Those outside the kernel. Unlike times, they do not vary with the machine's load."""
        tool = "valgrind", "--tool=callgrind", f"--callgrind-out-file={os.devnull}"
        return int(re.findall(r"Collected : (\d+)", self.run(*tool, *words, check=False).stderr)[0])

    def megabytes(self, *words: str | Path) -> float:
        """The most that was resident."""
        return int(self.run("/usr/bin/time", "-f%M", *words).stderr.split()[-1]) * 1024 / 1e6


def in_turns(commands: Sequence[tuple[Meter, Words]], rounds: int = 60) -> list[float]:
    """As `Meter.milliseconds`, for commands that have different variables."""
    turns = [[meter.milliseconds(words, rounds=1)[0] for meter, words in commands] for _ in range(rounds)]
    return [statistics.median(own) for own in zip(*turns)]
