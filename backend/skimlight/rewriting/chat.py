"""One chat completion. It uses http.client, which knows no proxy and follows no redirect."""

import re
import socket
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, urlsplit

import msgspec

from skimlight.errors import ModelUnavailableError
from skimlight.rewriting.settings import Model

Cancelled = Callable[[], bool]

_LONGEST_REPLY = 1_000_000
_THINKING = re.compile(r"^.*</think>|<think>.*", re.DOTALL)
# Thinking would use up the reply's tokens. The first field is Ollama's switch, and the second llama.cpp's.
_NO_THINKING = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
_ADVICE = {
    400: "Check that the model's name is right, and that its context holds 4,096 tokens.",
    401: "Skimlight sends no API key, so start the server without one.",
}


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class _OllamaModel(msgspec.Struct):
    name: str = ""
    remote_host: str | None = None


class _OllamaModels(msgspec.Struct):
    models: list[_OllamaModel]


def complete(model: Model, prompt: str, max_tokens: int, cancelled: Cancelled = bool) -> tuple[str, bool]:
    """What the model wrote, less any thinking, and whether it ran out of tokens."""
    deadline = time.monotonic() + model.timeout

    def should_stop() -> bool:
        return cancelled() or time.monotonic() > deadline

    base = quote(urlsplit(model.url).path).rstrip("/").removesuffix("/chat/completions") or "/v1"
    path = f"{base}/chat/completions"
    message = {"role": "user", "content": prompt}
    body = {"model": model.name, "messages": [message], "temperature": 0.2, "max_tokens": max_tokens, "stream": False}
    try:
        _refuse_cloud_model(model, should_stop)
        status, answer = _request(model, path, msgspec.json.encode(body | _NO_THINKING), should_stop)
        if status in (400, 422):  # some servers refuse those fields
            status, answer = _request(model, path, msgspec.json.encode(body), should_stop)
    except (OSError, HTTPException, ValueError):
        status, answer = 0, b""
    if should_stop():
        advice = "Try a smaller model, or raise model_timeout in the configuration file."
        raise ModelUnavailableError("model-timeout", f"The model took over {model.timeout:g} seconds. {advice}")
    if status != 200:
        cause = f"answered {status}" if status else "does not answer"
        advice = _ADVICE.get(status, f"Check that it is running and has the model {model.name}.")
        raise ModelUnavailableError("model-unavailable", f"The model's server at {model.url} {cause}. {advice}")
    try:
        choice = msgspec.json.decode(answer, type=_Completion).choices[0]
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, IndexError):
        detail = f"{model.url} did not send a chat completion. Check that it is an OpenAI-compatible server."
        raise ModelUnavailableError("model-unavailable", detail) from None
    return _THINKING.sub("", choice.message.content or ""), choice.finish_reason == "length"


def _refuse_cloud_model(model: Model, should_stop: Cancelled) -> None:
    """Raises if Ollama lists the model as a remote one, which its name need not show. Other servers pass."""
    with suppress(OSError, HTTPException, ValueError, msgspec.DecodeError, RecursionError):
        listed = msgspec.json.decode(_request(model, "/api/tags", None, should_stop)[1], type=_OllamaModels).models
        wanted = model.name.strip().lower().removesuffix(":latest")
        if any(entry.remote_host and entry.name.lower().removesuffix(":latest") == wanted for entry in listed):
            detail = f"Ollama forwards {model.name} to its cloud, so the page was not sent. Choose a local model."
            raise ModelUnavailableError("cloud-model", detail)


def _request(model: Model, path: str, body: bytes | None, should_stop: Cancelled) -> tuple[int, bytes]:
    if should_stop():
        raise TimeoutError
    parts = urlsplit(model.url)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    finished = threading.Event()
    with closing(kind(parts.netloc, timeout=model.timeout + 1)) as connection:
        connection.connect()
        threading.Thread(target=_hang_up, args=(connection.sock, finished, should_stop), daemon=True).start()
        try:
            connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
            with connection.getresponse() as response:
                return response.status, response.read(_LONGEST_REPLY)
        finally:
            finished.set()


def _hang_up(connected: socket.socket, finished: threading.Event, should_stop: Cancelled) -> None:
    """Closes the connection once `should_stop`, which also makes the server stop generating."""
    while not finished.wait(0.1):
        if should_stop():
            with suppress(OSError):
                connected.shutdown(socket.SHUT_RDWR)
            return
