"""Seeded random rolls, right and wrong."""

SIGNS = (">=", ">", "=", "<=", "<")


def dice(rng, explodes):
    text = rng.choice(["", "1", "2", "2", "3"]) + rng.choice(
        ["d2", "d3", "d4", "dF", "d[0,0,2,5]", "d[-2,1,3]"]
    )
    text += rng.choice(["", "", "", "", "ro1", "ro<=2", "rr1", "rr>1"])
    if explodes:
        text += rng.choice(["", "", "!", "!", "!!", "!!", "!1", "!>=3", "!!<1"])
    return text + keep(rng)


def keep(rng):
    text = rng.choice(["", "", "", "kh1", "k2", "kl1", "kl2", "dl1", "dh1", "d1", "kh4"])
    return text + rng.choice(["", "", "", f"cs{rng.choice(SIGNS)}{rng.randint(0, 7)}"])


def pool(rng, depth, explodes):
    if depth and rng.random() < 0.25:
        items = (roll(rng, depth - 1, explodes) for _ in range(rng.choice([1, 2, 2, 2, 3, 3])))
        return f"{{{', '.join(items)}}}{keep(rng)}"
    return dice(rng, explodes)


def roll(rng, depth=2, explodes=True):
    def inner():
        return roll(rng, depth - 1, explodes)

    form = rng.randrange(9 if depth else 4)
    if form == 0:
        return str(rng.randint(-3, 12))
    if form < 4:
        return pool(rng, depth, explodes)
    if form == 4:
        return f"{rng.choice(['max', 'min'])}({inner()}, {inner()})"
    if form == 5:
        return f"beats({pool(rng, depth - 1, explodes)}, {pool(rng, 0, explodes)})"
    if form == 6:
        return f"({inner()} {rng.choice(SIGNS)} {inner()})"
    return f"{inner()} {rng.choice('++--*/')} {inner()}"


def damaged(rng, text):
    pieces = [
        *"0123456789dkhlrocs!<>=+-*/(){}[],% xF.≥−é🎲",
        "adv",
        "max(",
        "r1",
        "1000",
        "9" * 12,
        "",
    ]
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(pieces) + text[at + rng.randint(0, 2) :]
    return text
