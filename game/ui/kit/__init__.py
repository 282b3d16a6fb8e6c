"""A small toolkit: window, input, drawing, menus and sound. It knows nothing of cards."""
