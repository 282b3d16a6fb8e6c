"""The gallery in one language, at its tightest: `python -m tests.ui.proofs CODE`."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import pygame

from game.ui.kit.window import SMALLEST
from game.words.languages import CUSTOMS, language
from tests.coach.rounds import PEOPLE
from tests.ui.gallery import TYPED, scenes
from tests.ui.player import Player
from tests.ui.proofreader import Proofreader

_ACROSS, _DOWN, _GAP = 2, 2, 6


def proofs(code):
    """Each scene's name, its picture at 960x540 with larger text, and what is wrong with it."""
    with Proofreader() as reader:
        reader.learn(" ".join((*TYPED, *PEOPLE)))
        player = Player(large_text=True)
        player.director.paint.speak(language(code))
        for name in scenes(player):
            shot = player.surface.copy()
            yield name, shot, reader.faults_with_each_note(player)


def save_sheet(shots, path):
    """Not scaled: what cannot be read here cannot be read in the game."""
    width, height = (side + _GAP for side in SMALLEST)
    sheet = pygame.Surface((_ACROSS * width, _DOWN * height))
    for index, shot in enumerate(shots):
        sheet.blit(shot, (index % _ACROSS * width, index // _ACROSS * height))
    pygame.image.save(sheet, path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=CUSTOMS)
    parser.add_argument("--out", type=Path, default=Path(".work/proofs"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as os.environ["UNNO_HOME"]:
        found = list(proofs(args.code))
    for number, start in enumerate(range(0, len(found), _ACROSS * _DOWN), 1):
        names, shots, _ = zip(*found[start : start + _ACROSS * _DOWN], strict=True)
        save_sheet(shots, path := args.out / f"{args.code}-{number:02}.png")
        print(f"{path}: {' | '.join(names)}")
    faults = [f"{name}: {fault}" for name, _, faults in found for fault in faults]
    print(*faults, f"{len(faults)} faults in {len(found)} scenes", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
