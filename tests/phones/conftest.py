import logging

import pytest

from tests.phones.browsers import chromium
from tests.phones.scripted import Scripted
from tests.phones.sockets import Game


@pytest.fixture
def game():
    with Game() as game:
        yield game


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, request):
    phone = browser.phone(*[request.param] if hasattr(request, "param") else [])
    yield phone
    phone.close()
    assert phone.errors == []


@pytest.fixture
def table(game, phone):
    return Scripted(game, phone)


@pytest.fixture(autouse=True)
def the_server_raises_nothing(caplog):
    """What goes wrong in its thread is only logged, so look there."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [error for error in errors if error.name != "websockets.client"]
