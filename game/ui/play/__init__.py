"""The scenes of a match, with their input and steering."""
