"""What a lookup shows."""

from fractions import Fraction
from urllib.parse import urlencode


def settled(page):
    page.wait_for_selector('.lookup[aria-busy="false"]')
    return page


def ask(page, path, **values):
    page.goto(f"{path}?{urlencode(values)}")
    return settled(page)


def shown_fraction(page):
    return Fraction(settled(page).get_attribute(".answer", "data-fraction"))


def message(page):
    return settled(page).inner_text(".lookup p.lookup-message")
