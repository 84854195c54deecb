"""A Dask cluster as an executor. Dask gives the jobs of a worker that dies to another."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib import metadata

from distributed import Client, KilledWorker

PATIENCE_SECONDS = 10


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """Also gives the number of jobs that it can do at once."""
    # Whatever goes wrong is told below in one line, where Dask would add pages of its own.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ValueError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        _check_workers(client)
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except KilledWorker:
            raise ValueError("The same job killed several workers. Was memory short?") from None
        except CancelledError:
            raise ValueError(f"The Dask scheduler at {address} went away.") from None
        except ModuleNotFoundError as error:
            raise ValueError(
                f"A worker lacks {error.name}. Install the same extras there."
            ) from None


def _check_workers(client: Client) -> None:
    """Another release might play the same seed differently."""
    try:
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except TimeoutError:
        raise ValueError(
            "The cluster has no workers. Start some with: dask worker ADDRESS"
        ) from None
    ours = metadata.version("crocgames")
    for worker, theirs in client.run(metadata.version, "crocgames", on_error="return").items():
        if theirs != ours:
            raise ValueError(f"The worker at {worker} needs crocgames {ours}, as installed here.")
