import logging

import pytest

from game.phones.link import Admitted
from game.phones.page import labels
from game.words import ENGLISH
from tests.phones.browsers import USUAL_SIZE, StillPhone, chromium
from tests.phones.scripted import Scripted
from tests.phones.sockets import FOR_STILL_PHONES, Game


@pytest.fixture
def game():
    with Game() as game:
        yield game


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def loaded_page(browser):
    """Loading the page takes longer than most tests do."""
    with Game(**FOR_STILL_PHONES) as game:
        phone = browser.phone(kind=StillPhone)
        yield Scripted(game, phone)
        phone.close()


@pytest.fixture
def phone(loaded_page, request):
    """A `StillPhone`, shared by a file's tests. To reload or patch a page, use `visit`."""
    table, phone = loaded_page, loaded_page.phone
    table.game.rest()
    phone.start_over(table.game.url, getattr(request, "param", USUAL_SIZE))
    table.socket = table.game.next(Admitted).socket
    table.send(labels(ENGLISH))
    yield phone
    errors, phone.errors = phone.errors, []
    assert errors == []


@pytest.fixture
def table(loaded_page, phone):
    return loaded_page


@pytest.fixture
def new_phone(browser):
    """Makes phones that have loaded nothing yet, and go by the real clock."""
    phones = []

    def make(*given, **options):
        phones.append(browser.phone(*given, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def visit(game, new_phone):
    """Gives a table and a new phone at it. `script` runs before the page's own."""

    def visit(script="", **options):
        phone = new_phone(**options)
        if script:
            phone.page.add_init_script(script)
        return Scripted(game, phone), phone

    return visit


@pytest.fixture(autouse=True)
def the_server_raises_nothing(caplog):
    """What goes wrong in its thread is only logged, so look there."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [error for error in errors if error.name != "websockets.client"]
