"""Draws any view of a round, and animates its events."""
