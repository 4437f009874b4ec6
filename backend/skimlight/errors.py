"""Every failure that a user can cause. Each has a stable code and says what to do."""


class SkimlightError(Exception):
    """The base of all expected failures. `status` is what the HTTP API answers with."""

    status = 400

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code, self.detail = code, detail

    def __str__(self) -> str:
        return self.detail


class InvalidRequestError(SkimlightError):
    """A wrong field, method or length."""


class ForbiddenError(SkimlightError):
    """The request comes from a web page, or names another host."""

    status = 403


class TooLargeError(SkimlightError):
    """The input is over one of the limits."""

    status = 413


class UnreadableError(SkimlightError):
    """The input is of a type that cannot be read, or is damaged."""

    status = 415


class NothingToSummarizeError(SkimlightError):
    """The input was read, and holds no text."""

    status = 422


class ModelUnavailableError(SkimlightError):
    """No language model is set up, or it does not answer."""

    status = 503
