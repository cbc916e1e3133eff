"""The one error type for failures that bridge expects."""


class BridgeError(Exception):
    """A cause and what to do about it. `wrong_call` tells bad input from a sound call that could not be done."""

    def __init__(self, cause: str, remedy: str, *, wrong_call: bool = True) -> None:
        super().__init__(f"{cause.rstrip().rstrip('.')}. {remedy}")
        self.cause = cause
        self.remedy = remedy
        self.wrong_call = wrong_call
        self.data: dict[str, object] = {"status": "error", "error": str(self)}


def explain(error: BridgeError | OSError) -> BridgeError:
    """Gives a failure of the operating system a remedy too."""
    if isinstance(error, BridgeError):
        return error
    return BridgeError(
        f"The system refused: {error}",
        "Check the disk's free space and that path's permissions. Inside an agent's sandbox, run bridge outside it.",
        wrong_call=False,
    )
