"""Where the title leads. Most of the game lies behind these, so they load after it shows."""

from game.room.screen import Finale
from game.solo import daily
from game.solo.tour import TABLES
from game.ui.play.replay import open_replay
from game.ui.play.tutorial import Tutorial, how_to_play
from game.ui.play.window import play_alone, play_together, resume_match
from game.ui.shell.client import Client, StagePage
from game.ui.shell.settings import SettingsPage

from .challenges import ChallengesPage
from .daily import DailyResult
from .records import RecordsPage
from .tour import TourResult


def ending_for(client: Client, finale: Finale) -> StagePage | None:
    """The last page of a fixed table. None for an occasion that this release does not know."""
    header = finale.header
    if header.is_daily:
        return DailyResult(client, finale, day) if (day := daily.day_of(header)) else None
    table = header.occasion and TABLES.get(header.occasion.name)
    return TourResult(client, finale, table) if table else None
