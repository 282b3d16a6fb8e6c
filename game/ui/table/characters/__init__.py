"""The ten animals, as vector art that is drawn at whatever size is needed."""
