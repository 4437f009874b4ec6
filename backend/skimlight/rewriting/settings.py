"""Which language model to use. It comes from flags or the configuration file, never from a request."""

import ipaddress
import re
import tomllib
from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import urlsplit

import msgspec

from skimlight.document import Record
from skimlight.errors import InvalidRequestError
from skimlight.folders import config_file

_DEFAULT_TIMEOUT = 120
_CLOUD_TAG = re.compile(r"[:-]cloud(:latest)?$", re.IGNORECASE)


class _ConfigFile(Record, frozen=True):
    format: Literal[1] = 1
    model_url: str = ""
    model: str = ""
    model_timeout: Annotated[float, msgspec.Meta(gt=0, le=3600)] = _DEFAULT_TIMEOUT


@dataclass(frozen=True)
class Model:
    """A model on an OpenAI-compatible server. It cannot be made for a server on another computer."""

    url: str
    name: str
    timeout: float = _DEFAULT_TIMEOUT

    def __post_init__(self) -> None:
        if not _is_on_this_computer(self.url):
            raise _refusal("The model's server must be on this computer, such as http://127.0.0.1:11434/v1.")
        if _CLOUD_TAG.search(self.name.strip()):
            raise _refusal(f"{self.name} is a cloud model, so pages would leave this computer. Choose a local one.")


def configured_model(url: str | None = None, name: str | None = None) -> Model | None:
    """The model that the arguments name, with the configuration file filling in what they leave out."""
    file = _read_config()
    url, name = url or file.model_url, name or file.model
    if bool(url) != bool(name):
        raise _refusal(f"Give both --model-url and --model, or both model_url and model in {config_file()}.")
    return Model(url, name, file.model_timeout) if url else None


def _read_config() -> _ConfigFile:
    try:
        return msgspec.convert(tomllib.loads(config_file().read_text(encoding="utf-8-sig")), _ConfigFile)
    except FileNotFoundError:
        return _ConfigFile()
    except UnicodeDecodeError:
        raise _refusal(f"{config_file()} is not in UTF-8. Save it with that encoding.") from None
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise _refusal(f"Cannot use {config_file()}: {error}. Correct or delete it.") from None


def _is_on_this_computer(url: str) -> bool:
    try:
        parts = urlsplit(url)
        plain = parts.scheme in ("http", "https") and parts.port != 0 and "@" not in parts.netloc
        return plain and (parts.hostname == "localhost" or ipaddress.ip_address(parts.hostname or "").is_loopback)
    except ValueError:
        return False


def _refusal(detail: str) -> InvalidRequestError:
    return InvalidRequestError("invalid-model", detail)
