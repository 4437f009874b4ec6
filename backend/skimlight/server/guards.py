"""Keeps web pages out: any page can send a request to a loopback port."""

import re

from flask import Response, request

from skimlight.errors import ForbiddenError

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[\w-]+")


def refuse_web_pages() -> None:
    """Lets through only programs, extensions and the welcome page."""
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    # Another name means DNS rebinding: a site that points its own name at this computer.
    if not _LOOPBACK_HOST.fullmatch(host):
        raise ForbiddenError("wrong-host", "Skimlight answers only as 127.0.0.1 or localhost. Use one of those.")
    if origin is not None and origin != f"http://{host}" and not _EXTENSION_ORIGIN.fullmatch(origin):
        raise ForbiddenError("wrong-origin", "Web pages may not call Skimlight. Use the extension or a program.")


def require_welcome_page() -> None:
    """For a POST, on which browsers always send the origin, also from an extension."""
    if request.headers.get("Origin") != f"http://{request.headers['Host']}":
        raise ForbiddenError("wrong-origin", "Only the welcome page may ask where Skimlight is installed.")


def add_safety_headers(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["Content-Security-Policy"] = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"
    return response


def add_cors_headers(response: Response) -> Response:
    """The extension needs these once the user has restricted its access to sites."""
    if _EXTENSION_ORIGIN.fullmatch(origin := request.headers.get("Origin", "")):
        response.headers["Access-Control-Allow-Origin"] = origin
        response.headers["Access-Control-Allow-Headers"] = "Content-Type"
        response.headers["Access-Control-Max-Age"] = "7200"
    return response
