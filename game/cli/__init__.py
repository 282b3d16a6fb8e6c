"""The command line. It reaches the UI only through imports inside functions."""
