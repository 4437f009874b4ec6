import pytest

from skimlight.errors import InvalidRequestError
from skimlight.rewriting.settings import Model, configured_model

LOCAL = "http://127.0.0.1:11434/v1"


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIMLIGHT_HOME", str(tmp_path))
    return tmp_path / "config.toml"


@pytest.mark.parametrize(
    "url",
    [
        "http://model.test/v1",
        "http://192.0.2.1/v1",
        "http://127.0.0.1.model.test/",
        "http://localhost@model.test/",
        "http://model.test\\@127.0.0.1/",
        "ftp://127.0.0.1/",
        "127.0.0.1:8080",
        "http://127.0.0.1:port/",
    ],
)
def test_only_this_computer_is_accepted(url):
    with pytest.raises(InvalidRequestError, match="on this computer"):
        Model(url, "small")


@pytest.mark.parametrize("name", ["large:cloud", "large:120b-cloud", "LARGE:Cloud "])
def test_cloud_models_are_refused(name):
    with pytest.raises(InvalidRequestError, match="cloud model"):
        Model(LOCAL, name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_flags_win_over_the_file(config, encoding):
    assert configured_model() is None
    config.write_bytes(f'format = 1\r\nmodel_url = "{LOCAL}"\r\nmodel = "small"\r\n'.encode(encoding))
    assert configured_model() == Model(LOCAL, "small")
    assert configured_model(name="other") == Model(LOCAL, "other")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"model = small", "line 1"),
        (b'modle = "a"', "modle"),
        (b'model = "a"', "both"),
        ("a=1".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_file_is_explained(config, content, cause):
    config.write_bytes(content)
    with pytest.raises(InvalidRequestError, match=cause):
        configured_model()
