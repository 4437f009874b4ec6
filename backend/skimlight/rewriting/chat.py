"""One chat completion. It uses http.client, which knows no proxy and follows no redirect."""

import json
import re
import socket
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, urlsplit

from skimlight.cancellation import time_limit
from skimlight.errors import ModelUnavailableError
from skimlight.rewriting.settings import Model

_LONGEST_REPLY = 1_000_000
_THINKING = re.compile(r"^.*</think>|<think>.*", re.DOTALL)
# Thinking would use up the reply's tokens. The first field is Ollama's switch, and the second llama.cpp's.
_NO_THINKING = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)  # from reading a reply
_ADVICE = {
    400: "Check that the model's name is right, and that its context holds 4,096 tokens.",
    401: "Skimlight sends no API key, so start the server without one.",
}


def complete(model: Model, prompt: str, max_tokens: int) -> tuple[str, bool]:
    """What the model wrote, less any thinking, and whether it ran out of tokens."""
    base = quote(urlsplit(model.url).path).rstrip("/").removesuffix("/chat/completions") or "/v1"
    path = f"{base}/chat/completions"
    message = {"role": "user", "content": prompt}
    body = {"model": model.name, "messages": [message], "temperature": 0.2, "max_tokens": max_tokens, "stream": False}
    try:
        _refuse_cloud_model(model)
        status, answer = _request(model, path, body | _NO_THINKING)
        if status in (400, 422):  # some servers refuse those fields
            status, answer = _request(model, path, body)
    except TimeoutError:
        advice = "Try a smaller model, or raise model_timeout in the configuration file."
        detail = f"The model took over {model.timeout:g} seconds. {advice}"
        raise ModelUnavailableError("model-timeout", detail) from None
    except OSError, HTTPException, ValueError:
        status, answer = 0, b""
    if status != 200:
        cause = f"answered {status}" if status else "does not answer"
        advice = _ADVICE.get(status, f"Check that it is running and has the model {model.name}.")
        raise ModelUnavailableError("model-unavailable", f"The model's server at {model.url} {cause}. {advice}")
    try:
        choice = json.loads(answer)["choices"][0]
        return _THINKING.sub("", choice["message"].get("content") or ""), choice.get("finish_reason") == "length"
    except _MALFORMED:
        detail = f"{model.url} did not send a chat completion. Check that it is an OpenAI-compatible server."
        raise ModelUnavailableError("model-unavailable", detail) from None


def _refuse_cloud_model(model: Model) -> None:
    """Raises if Ollama lists the model as a remote one, which its name need not show. Other servers pass."""
    with suppress(ConnectionError, HTTPException, *_MALFORMED):
        listed = json.loads(_request(model, "/api/tags")[1])["models"]
        remote = [entry.get("name", "").lower().removesuffix(":latest") for entry in listed if entry.get("remote_host")]
        if model.name.strip().lower().removesuffix(":latest") in remote:
            detail = f"Ollama forwards {model.name} to its cloud, so the page was not sent. Choose a local model."
            raise ModelUnavailableError("cloud-model", detail)


def _request(model: Model, path: str, body: object = None) -> tuple[int, bytes]:
    """The reply's status and body. Hanging up on a timeout or a cancel also makes the server stop generating."""
    parts = urlsplit(model.url)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(kind(parts.netloc, timeout=model.timeout + 1)) as connection:
        connection.connect()
        with time_limit(model.timeout, partial(connection.sock.shutdown, socket.SHUT_RDWR)):
            method, content = ("POST", json.dumps(body, ensure_ascii=False).encode()) if body else ("GET", None)
            connection.request(method, path, content, {"Content-Type": "application/json"})
            with connection.getresponse() as response:
                return response.status, response.read(_LONGEST_REPLY)
