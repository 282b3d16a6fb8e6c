"""The screens around a match, from the title on."""
