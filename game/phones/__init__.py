"""Phones as private hands. Importing this package loads no network library."""
