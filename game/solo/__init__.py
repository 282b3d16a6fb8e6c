"""Playing alone: the tour, the daily deal, and what the stored matches say of both."""
