"""The review of a round on screen, and the practice that starts from it."""
