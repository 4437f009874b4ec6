"""JSON in and out: requests become jobs, and failures become RFC 9457 problem documents."""

import re
import traceback
from contextlib import suppress
from http import HTTPStatus

import msgspec
from flask import Response, current_app, request
from werkzeug.exceptions import HTTPException

from skimlight.cancellation import CancelledError
from skimlight.errors import InvalidRequestError, SkimlightError, UnreadableError
from skimlight.jobs import explaining_mistakes
from skimlight.limits import REQUEST_BYTES

PROBLEM_TYPE = "application/problem+json"
# Text cut in the middle of an emoji leaves half a surrogate pair, which strict JSON refuses.
_ESCAPE = re.compile(rb"\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f]..))", re.IGNORECASE)
_HTTP_PROBLEMS = {
    404: ("not-found", "There is no such route. The API is under /v1/."),
    405: ("wrong-method", "This route takes another method, which the Allow header names."),
    413: ("request-too-large", f"The request is over {REQUEST_BYTES // 10**6} MB. Send a part of it at a time."),
}


def parse[Job](job: type[Job]) -> Job:
    """The current request's JSON body, checked against the type."""
    if not request.is_json:
        raise UnreadableError("not-json", "Send the request as JSON, with Content-Type: application/json.")
    body = request.get_data(cache=False).removeprefix(b"\xef\xbb\xbf")
    try:
        # Looking for half a pair takes longer than decoding, so that is left until decoding has failed.
        with suppress(msgspec.DecodeError), explaining_mistakes(job):
            return msgspec.json.decode(body, type=job)
        with explaining_mistakes(job):
            return msgspec.json.decode(_ESCAPE.sub(lambda escape: b"" if escape[1] else escape[0], body), type=job)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InvalidRequestError("malformed-json", f"Send well-formed JSON in UTF-8 ({error}).") from None


def reply(value: object) -> Response:
    return Response(msgspec.json.encode(value), mimetype="application/json")


def problem(error: Exception) -> Response:
    """The reply for any error. One that was not expected is logged."""
    if isinstance(error, CancelledError):
        return Response(status=499)  # nobody is left to read it
    if isinstance(error, SkimlightError):
        return Response(_problem(error.status, error.code, error.detail), error.status, mimetype=PROBLEM_TYPE)
    if isinstance(error, HTTPException):
        status = error.code or 400
        return Response(http_problem(status, error.description or ""), status, error.get_headers(), PROBLEM_TYPE)
    # An exception's message may quote the page, so only its type and place are logged.
    current_app.logger.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    detail = "Skimlight failed. Please report it, with the backend's log."
    return Response(_problem(500, "internal-error", detail), 500, mimetype=PROBLEM_TYPE)


def http_problem(status: int, default_detail: str) -> bytes:
    """The problem document for an error of HTTP itself."""
    return _problem(status, *_HTTP_PROBLEMS.get(status, ("invalid-request", default_detail)))


def _problem(status: int, code: str, detail: str) -> bytes:
    title = HTTPStatus(status).phrase
    return msgspec.json.encode(
        {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail}
    )
