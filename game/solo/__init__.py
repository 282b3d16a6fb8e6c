"""Playing alone: the tour, the daily deal, the puzzles, and what the stored matches say of them."""
