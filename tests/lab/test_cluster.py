"""A real Dask scheduler and two workers, all on loopback."""

import json
import socket
import subprocess
import sys

import pytest
from distributed import Client

from tests.cli.command import complaint, crocgames
from tests.support.server import CROCGAMES, eventually, free_port


@pytest.fixture
def cluster(tmp_path):
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, *quiet, "--no-nanny", "--nthreads", "1", "--name"]
    commands = {"scheduler": ["scheduler", "--port", str(port), *quiet]}
    commands |= {name: [*worker, name] for name in ("doomed", "spared")}
    processes = {
        name: subprocess.Popen([sys.executable, "-m", "dask", *command], cwd=tmp_path)
        for name, command in commands.items()
    }
    try:
        with Client(address, timeout=90) as client:
            client.wait_for_workers(2, timeout=90)
            yield address, client, processes["doomed"]
    finally:
        for process in processes.values():
            process.kill()
            process.wait()


def jobs_done(client):
    return dict(
        client.run(
            lambda dask_worker: (dask_worker.name, dask_worker.state.executed_count)
        ).values()
    )


@pytest.mark.parametrize(
    "command",
    [
        "simulate halloween-crocs --bots medium --games 240000",
        "lab report halloween-crocs --players 2-4 --games 5000",
    ],
    ids=["simulate", "lab"],
)
def test_losing_a_worker_changes_no_figure(cluster, command):
    address, client, doomed = cluster
    arguments = [*command.split(), "--seed", "5", "--json"]
    with subprocess.Popen(
        [*CROCGAMES, *arguments, "--cluster", address], stdout=subprocess.PIPE
    ) as running:
        eventually(lambda: jobs_done(client)["doomed"] >= 2)
        doomed.kill()
        assert running.poll() is None
        there = json.loads(running.communicate(timeout=300)[0])
    here = json.loads(crocgames(*arguments).stdout)
    assert there | {"seconds": 0} == here | {"seconds": 0}


def test_a_scheduler_that_is_not_there_gets_one_line():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        told = complaint("simulate", "kroko-loko", "--cluster", "{}:{}".format(*ours.getsockname()))
    assert told.startswith("Error: Cannot reach a Dask scheduler")
    assert told.count("\n") == 1
