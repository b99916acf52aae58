"""The OpenAPI document, as a validator, a fuzzer and a generated client see it."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from openapi_spec_validator import validate

from conftest import ROOT, Server

HERE = Path(__file__).resolve().parent


def test_the_document_is_valid() -> None:
    validate(json.loads((ROOT / "openapi/openapi.json").read_text()))


def test_schemathesis_finds_no_failure(start_server: Callable[[], Server], tmp_path: Path) -> None:
    url = f"http://{start_server().address}"
    schemathesis = [
        Path(sys.executable).with_name("schemathesis"),
        "--config-file",
        HERE / "schemathesis.toml",
    ]
    hooks = {"SCHEMATHESIS_HOOKS": str(HERE / "schemathesis_hooks.py")}
    command = [*map(str, schemathesis), "run", f"{url}/openapi.json", "--url", url]
    subprocess.run(command, cwd=tmp_path, env=os.environ | hooks, check=True)


def test_the_typescript_client_plays_a_whole_game(start_server: Callable[[], Server]) -> None:
    command = ["npm", "start", "--", f"http://{start_server().address}"]
    game = subprocess.run(
        command, cwd=ROOT / "examples/typescript", stdout=subprocess.PIPE, text=True, check=True
    )
    assert game.stdout.endswith("Solved.\n")
    assert len(game.stdout.splitlines()) > 40
