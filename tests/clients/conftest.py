"""Real clients and a real proxy against the binary that SUDOKU_BINARY names."""

import os
import re
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Server:
    process: subprocess.Popen[str]
    address: str


@pytest.fixture
def start_server() -> Iterator[Callable[[], Server]]:
    processes: list[subprocess.Popen[str]] = []

    def start() -> Server:
        command = [os.environ["SUDOKU_BINARY"], "--port", "0", "--access-log", "off"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        processes.append(process)
        assert process.stdout
        address = re.search(r"http://([^/]+)/", process.stdout.readline())
        assert address
        return Server(process, address[1])

    yield start
    for process in processes:
        process.kill()
        process.communicate()
