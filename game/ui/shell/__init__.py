"""What every screen shares: the settings, the controls, pages and dialogs."""
