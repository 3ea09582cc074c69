from typing import Any

def version() -> str: ...
def call(
    action: str,
    options: tuple[tuple[int, bytes | bool | tuple[bytes, ...]], ...],
    words: tuple[bytes, ...],
    directory: bytes | None,
    number: int,
    /,
) -> dict[str, Any]:
    """Runs nvfind_ACTION. `number` is the pid, whether to copy, or whether a plan comes with its searches."""
