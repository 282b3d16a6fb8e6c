"""Keeps the catalogues in assets/languages: python -m build.languages --help"""
