"""Parts of the package whose libraries are not installed by default."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    pass


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Goes around the imports, and names the command that makes them work."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs {error.name}, which comes with crocgames[{extra}]. "
            f'In your clone of crocgames, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
