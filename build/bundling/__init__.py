"""The parts of package.py and unno.spec."""
