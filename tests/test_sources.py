import pytest

from skimlight.errors import InvalidRequestError
from skimlight.sources import load


@pytest.mark.parametrize("address", ["file://[bad", "file://[bad]/a", "file:///a%00b", "http://[bad", "http://"])
def test_a_malformed_address_gets_a_message(address):
    with pytest.raises(InvalidRequestError) as raised:
        load(address)
    assert raised.value.code == "source-unavailable"
