import pytest

from tests.backend_process import running_backend
from tests.browser.ui.pages import article
from tests.browser.ui.reading import summarized
from tests.browser.ui.relay import relaying
from tests.fake_model import fake_model


@pytest.fixture
def tab(browser):
    return browser.show(article())


@pytest.fixture
def popup(browser, tab):
    """Open on the page about tides, with its summary on show."""
    return summarized(browser)


@pytest.fixture
def relay(browser, backend):
    """Name it before `popup`, so that it sees the first request."""
    with relaying(backend) as relay:
        browser.use_port(relay.server_port)
        yield relay


@pytest.fixture(scope="session")
def _model_and_backend():
    with fake_model() as model, running_backend("--model-url", model.url, "--model", "small") as backend:
        yield model, backend


@pytest.fixture
def model(browser, _model_and_backend):
    """The language model of the backend that the browser now points at. Name it before `popup`."""
    model, backend = _model_and_backend
    browser.use_port(backend.port)
    return model
