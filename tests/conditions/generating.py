"""Seeded random conditions, each as its text and as a plain test of some cards or dice."""

from collections import Counter
from itertools import combinations
from typing import Any, NamedTuple


class Condition(NamedTuple):
    text: str
    meets: Any


def single(rng, names, has_limit):
    """The names are numbers, so that they can be added up."""
    some = rng.sample(names, rng.randint(1, 3))
    listed, n = "|".join(some), rng.randint(1, 2)

    def count(held):
        return sum(name in some for name in held)

    def sets(held):
        return [*sorted(Counter(held).values(), reverse=True), 0, 0]

    forms = [
        *[Condition(f"{n}x {listed}", lambda held: count(held) >= n)] * 4,
        Condition(f"{n} different {listed}", lambda held: len({*held} & {*some}) >= n),
        Condition(f"{n + 1} alike", lambda held: sets(held)[0] > n),
        Condition("2+2 alike", lambda held: sets(held)[1] >= 2),
        Condition(f"sum {4 * n}", lambda held: sum(map(int, held)) >= 4 * n),
    ]
    if has_limit:
        forms.append(Condition(f"at most {n} {listed}", lambda held: count(held) <= n))
        forms.append(Condition(f"exactly {n} {listed}", lambda held: count(held) == n))
    return rng.choice(forms)


def condition(rng, names, depth=2, has_limit=True):
    if not depth or rng.random() < 0.2:
        return single(rng, names, has_limit)
    how = rng.choice(["and", "or", "+"])
    a, b = (condition(rng, names, depth - 1, has_limit and how != "+") for _ in range(2))

    def meets(held):
        if how != "+":
            return (all if how == "and" else any)((a.meets(held), b.meets(held)))
        places = range(len(held))
        return any(
            a.meets([held[at] for at in own])
            and b.meets([held[at] for at in places if at not in own])
            for size in places
            for own in combinations(places, size)
        )

    return Condition(f"({a.text}) {how} ({b.text})", meets)
