"""Trains the Expert. `build/train.py` is the command."""
