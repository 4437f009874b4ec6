import pytest
from hypothesis import HealthCheck, settings

from tests.answer_model import home_with_model, model_hub, published_model  # noqa: F401 - fixtures
from tests.backend_process import running_backend

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_settings_folder(tmp_path_factory):
    """Keeps the tests away from the settings of whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SKIMLIGHT_HOME", str(tmp_path_factory.mktemp("skimlight-home")))
        yield


@pytest.fixture(scope="session")
def backend():
    with running_backend() as running:
        yield running
