"""Where the title leads. Most of the game lies behind these, so they load after it shows."""

from functools import partial

from game.room.screen import Finale
from game.solo import daily
from game.solo.tour import TABLES
from game.ui.play.replay import open_replay
from game.ui.play.tutorial import Tutorial, how_to_play
from game.ui.play.window import play_alone, play_together, resume_match
from game.ui.shell import App
from game.ui.shell.client import Client, StagePage
from game.ui.shell.settings import SettingsPage

from .challenges import ChallengesPage
from .daily import DailyResult
from .records import RecordsPage
from .tour import TourResult


def _open_the_challenges(app: App) -> None:
    app.director.unwind(ChallengesPage(app))


def ending_for(client: Client, finale: Finale) -> StagePage | None:
    """The last page of a fixed table. None for an occasion that this release does not know."""
    header = finale.header
    if header.is_daily:
        day, app = daily.day_of(header), client.app
        menu = partial(_open_the_challenges, app)
        return DailyResult(client, finale, day, menu) if day else None
    table = header.occasion and TABLES.get(header.occasion.name)
    return TourResult(client, finale, table) if table else None
