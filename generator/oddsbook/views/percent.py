"""The one formatter of probabilities. It rounds from the exact ratio, halves up."""

from fractions import Fraction
from functools import lru_cache

IMPOSSIBLE = "–"


def fixed(value: Fraction, decimals: int) -> str:
    """A non-negative ratio to so many decimal places.

    >>> fixed(Fraction(1, 8), 2)
    '0.13'
    """
    return _with_point(_units(value, 10**decimals), decimals)


def percent(chance: Fraction, decimals: int = 1) -> str:
    """A percentage without its sign. Only the impossible is a dash, and only the certain 100.

    >>> [percent(Fraction(n, 4000)) for n in (0, 1, 2, 3999, 4000)]
    ['–', '<0.1', '0.1', '>99.9', '100']
    """
    whole = 100 * 10**decimals
    units = _units(chance, whole)
    if units == 0:
        return "<" + _with_point(1, decimals) if chance else IMPOSSIBLE
    if units == whole:
        return "100" if chance == 1 else ">" + _with_point(whole - 1, decimals)
    return _with_point(units, decimals)


def percent_text(chance: Fraction, decimals: int = 1) -> str:
    """A percentage for use in a sentence."""
    return f"{percent(chance, decimals)}%" if chance else "impossible"


def signed(value: Fraction, decimals: int) -> str:
    """Write a ratio, which may be negative, to so many decimal places.

    >>> signed(Fraction(-1, 8), 2), signed(Fraction(-1, 800), 2)
    ('-0.13', '0.00')
    """
    digits = fixed(abs(value), decimals)
    return f"-{digits}" if value < 0 and digits.strip("0.") else digits


def one_in(chance: Fraction) -> str:
    """The chance as "1 in N", to three figures or the nearest whole number.

    >>> [one_in(Fraction(15, 22)), one_in(Fraction(1, 6)), one_in(Fraction(1, 6**20))]
    ['1 in 1.47', '1 in 6', '1 in 3.66 × 10^15']
    """
    if chance in (0, 1):
        return "always" if chance else "never"
    times = 1 / chance
    if times >= 10**12:
        # Counted by bits, because str() refuses very long integers.
        exponent = (int(times).bit_length() - 1) * 30102 // 100000
        while _units(times / 10**exponent, 100) >= 1000:
            exponent += 1
        return f"1 in {fixed(times / 10**exponent, 2)} × 10^{exponent}"
    if times >= 100:
        return f"1 in {_units(times, 1):,}"
    text = fixed(times, 2 if times < 10 else 1).rstrip("0").rstrip(".")
    return "nearly always" if text == "1" else f"1 in {text}"


def _units(value: Fraction, scale: int) -> int:
    above, below = value.as_integer_ratio()
    return (2 * scale * above + below) // (2 * below)


@lru_cache(maxsize=2048)
def _with_point(units: int, decimals: int) -> str:
    whole, part = divmod(units, 10**decimals)
    return f"{whole}.{part:0{decimals}}" if decimals else str(whole)


def points_text(change: Fraction) -> str:
    """Write a change in a chance as percentage points, with its sign.

    >>> [points_text(Fraction(n, 8000)) for n in (1000, -20, 1, 0)]
    ['+12.5', '−0.3', '+<0.1', '0']
    """
    if not change:
        return "0"
    return f"{'+' if change > 0 else '−'}{percent(abs(change), 1)}"
