"""The kinds of error: those that are the user's to hear about, and one that is ours."""

INTERRUPTED = 130  # the status of a program ended by Ctrl-C


class UserError(Exception):
    """Bad input, such as an option or a deck. The message names the cause and what is allowed."""


class Refused(UserError):
    """An action the rules do not allow just now. It costs nothing and rolls no dice."""


class RuleFault(Exception):
    """The rules came up with something that a recording could not hold. It is never saved."""


def reason(error: OSError) -> str:
    """The system's own words for a failure, to end a sentence with."""
    return (error.strerror or str(error)).lower()


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise UserError(complaint)
