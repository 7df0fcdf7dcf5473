from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook.views.percent import one_in, percent
from oddsbook.views.words import slug


@pytest.mark.parametrize(
    ("chance", "whole", "tenths"),
    [
        (Fraction(0), "–", "–"),
        (Fraction(1), "100", "100"),
        (Fraction(1, 10**400), "<1", "<0.1"),
        (1 - Fraction(1, 10**400), ">99", ">99.9"),
        (Fraction(1, 8), "13", "12.5"),
        (Fraction(1, 16), "6", "6.3"),
        (Fraction(1, 200), "1", "0.5"),
        (Fraction(199, 200), ">99", "99.5"),
        # A float would round this one up.
        (Fraction(1, 8) - Fraction(1, 10**30), "12", "12.5"),
    ],
)
def test_percent(chance, whole, tenths):
    assert (percent(chance, 0), percent(chance, 1)) == (whole, tenths)


@given(st.fractions(0, 1), st.integers(0, 3))
def test_percent_rounds_halves_up_and_never_overstates_certainty(chance, decimals):
    with localcontext(prec=200):
        exact = Decimal(100 * chance.numerator) / chance.denominator
        rounded = exact.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    text = percent(chance, decimals)
    if 0 < rounded < 100:
        assert text == str(rounded)
    elif 0 < chance < 1:
        assert text[0] == ("<" if rounded == 0 else ">")


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(1, 10), "1 in 10"),
        (Fraction(1, 658008), "1 in 658,008"),
        (Fraction(9999, 10000), "nearly always"),
        (Fraction(1, 9996 * 10**9), "1 in 1.00 × 10^13"),
        (Fraction(1, 10**5000), "1 in 1.00 × 10^5000"),
    ],
    ids=range(5),
)
def test_one_in(chance, text):
    assert one_in(chance) == text


@given(st.text(), st.text())
def test_slugs_are_safe_and_distinct(name, other):
    assert slug(name).replace("-", "").isalnum()
    assert slug(name).isascii()
    assert (slug(name) == slug(other)) == (name == other)
