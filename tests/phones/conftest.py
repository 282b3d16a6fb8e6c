import logging

import pytest

from tests.phones.sockets import Game


@pytest.fixture
def game():
    with Game() as game:
        yield game


@pytest.fixture(autouse=True)
def the_server_raises_nothing(caplog):
    """What goes wrong in its thread is only logged, so look there."""
    yield
    records = caplog.get_records("call")
    assert not [record for record in records if record.levelno >= logging.ERROR]
