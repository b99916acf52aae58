"""deploy/nginx.conf in a real nginx, in front of two of our processes."""

import http.client
import itertools
import json
import signal
import socket
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import pytest

from conftest import ROOT, Server

EMPTY_GRID = b"." * 81
REQUESTS = [("/solve", EMPTY_GRID), ("/puzzles?difficulty=hard", b""), ("/puzzles/batch?count=20", b"")]
TEMPORARY_FOLDERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def problem(self) -> tuple[int, Any]:
        assert self.headers["Content-Type"] == "application/problem+json"
        assert self.headers["Access-Control-Allow-Origin"] == "*"
        return self.status, json.loads(self.body)["code"]


@dataclass
class Site:
    port: int
    replicas: list[Server]

    def ask(self, path: str, body: bytes | None = None, client: int = 1) -> Reply:
        """Each client has a loopback address, and so a rate limit, of its own."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, 60, (f"127.0.0.{client}", 0))
        try:
            connection.request("GET" if body is None else "POST", path, body)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def configuration(site: Site, prefix: str, folder: Path) -> str:
    """The deployed file with only its addresses and prefix changed, inside the least main configuration."""
    deployed = (ROOT / "deploy/nginx.conf").read_text()
    for old, new in {
        "server replica:8080;": " ".join(f"server {replica.address};" for replica in site.replicas),
        "listen 8080;": f"listen 127.0.0.1:{site.port};",
        "location / {": f"location {prefix} {{",
    }.items():
        assert deployed.count(old) == 1
        deployed = deployed.replace(old, new)
    paths = " ".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY_FOLDERS)
    process = f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors;"
    return f"{process} events {{}} http {{ access_log off; {paths}\n{deployed} }}"


@pytest.fixture
def site(
    request: pytest.FixtureRequest, start_server: Callable[[], Server], tmp_path: Path
) -> Iterator[Site]:
    site = Site(free_port(), [start_server(), start_server()])
    (tmp_path / "nginx.conf").write_text(configuration(site, getattr(request, "param", "/"), tmp_path))
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
        try:
            wait_until(lambda: (tmp_path / "pid").exists() or nginx.poll() is not None)
            yield site
        finally:
            nginx.terminate()


def requests_solved_by(replica: Server) -> int:
    metrics = Site(int(replica.address.split(":")[1]), []).ask("/metrics").body.decode()
    return int(metrics.split('requests_total{route="/solve",status="200"} ')[1].split()[0])


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["gently", "killed"])
def test_stopping_a_replica_under_load_fails_no_request(site: Site, how: signal.Signals) -> None:
    leaving, staying = site.replicas
    is_over = False

    def load(first_client: int) -> Counter[int]:
        turns = zip(itertools.cycle(range(first_client, first_client + 25)), itertools.cycle(REQUESTS))
        turns_in_time = itertools.takewhile(lambda _: not is_over, turns)
        return Counter(site.ask(path, body, client).status for client, (path, body) in turns_in_time)

    with ThreadPoolExecutor(8) as pool:
        loads = [pool.submit(load, first_client) for first_client in range(2, 202, 25)]
        try:
            wait_until(lambda: min(map(requests_solved_by, site.replicas)) >= 100)
            leaving.process.send_signal(how)
            assert leaving.process.wait(60) == (0 if how == signal.SIGTERM else -how)
            enough = requests_solved_by(staying) + 200
            wait_until(lambda: requests_solved_by(staying) >= enough)
        finally:
            is_over = True
        assert {status for finished in loads for status in finished.result()} == {200}


def test_a_client_over_its_rate_is_refused_and_others_are_not(site: Site) -> None:
    replies = (site.ask("/health") for _ in range(5000))
    refusal = next(reply for reply in replies if reply.status != 200)
    assert refusal.problem() == (429, "rate_limited")
    assert refusal.headers["Retry-After"] == "1"
    assert site.ask("/health", client=2).status == 200


def test_the_largest_batch_passes_and_the_errors_of_nginx_are_problems(site: Site) -> None:
    largest = b"[]".ljust(4 << 20)
    assert site.ask("/solve/batch", largest).status == 200
    assert site.ask("/solve/batch", largest + b" ").problem() == (413, "too_large")
    assert site.ask("/metrics").problem() == (404, "not_found")
    for replica in site.replicas:
        replica.process.kill()
        replica.process.wait()
    assert site.ask("/solve", EMPTY_GRID).problem() == (503, "overloaded")


@pytest.mark.parametrize("site", ["/sudoku/"], indirect=True)
def test_each_url_of_swagger_ui_stays_under_a_path_prefix(site: Site) -> None:
    page = urljoin("/sudoku/swagger-ui", site.ask("/sudoku/swagger-ui").headers["Location"])
    assert b"./swagger-initializer.js" in site.ask(page).body
    settings = site.ask(urljoin(page, "./swagger-initializer.js")).body.decode()
    document = urljoin(page, settings.split('"url": "')[1].split('"')[0])
    server = urljoin(document, json.loads(site.ask(document).body)["servers"][0]["url"])
    assert server == "/sudoku/"
    assert site.ask(f"{server}solve", EMPTY_GRID).status == 200
