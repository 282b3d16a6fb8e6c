from game.app import main

if __name__ == "__main__":  # a spawned worker of the arena imports this file too
    raise SystemExit(main())
