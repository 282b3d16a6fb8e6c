import pytest

from tests.ui.player import Player


@pytest.fixture
def player():
    player = Player()
    yield player
    player.director.close()
