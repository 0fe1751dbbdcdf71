"""The errors that the user is told about, and one that means a bug in the rules."""

INTERRUPTED = 130  # the status of a program ended by Ctrl-C


class UserError(Exception):
    """Bad input, such as an option or a deck. The message names the cause and what is allowed."""


class Refused(UserError):
    """An action the rules do not allow just now. It costs nothing and rolls no dice."""


class RuleFault(Exception):
    """A bug: the rules made an event that a recording could not hold. That event is not saved."""


def reason(error: OSError) -> str:
    """The system's message for a failure, in lower case, such as "no space left on device"."""
    return (error.strerror or str(error)).lower()


def require(condition: bool, message: str) -> None:
    if not condition:
        raise UserError(message)
