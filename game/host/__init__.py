"""A match in time: the clock, holds, races and pause. It knows time, never rules."""
