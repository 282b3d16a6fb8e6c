"""Progress over time, and the curves that shape it. Each maps 0..1 onto 0..1."""


def progress(now: float, start: float, duration: float) -> float:
    if now >= start + duration:
        return 1.0
    return max(0.0, (now - start) / duration) if duration else 0.0


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def fade(share: float, rise: float = 0.1, fall: float = 0.2) -> float:
    """In over the first `rise`, and out over the last `fall`."""
    return max(0.0, min(1.0, share / rise if rise else 1.0, (1 - share) / fall))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
