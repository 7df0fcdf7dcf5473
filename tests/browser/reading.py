"""What a lookup shows, and what the browser tests share."""

import os
import shutil
from fractions import Fraction
from urllib.parse import urlencode

import pytest

DESKTOP = {"width": 1366, "height": 900}


def give_up(why):
    (pytest.fail if os.environ.get("ODDSBOOK_REQUIRE_BROWSER") else pytest.skip)(why)


def installed_chromium():
    """Return the path of a Chromium, or None for Playwright's own."""
    named = os.environ.get("ODDSBOOK_CHROMIUM")
    # The headless shell opens pages faster than the whole browser.
    return named or shutil.which("chromium-headless-shell") or shutil.which("chromium")


def settled(page):
    page.wait_for_selector('[data-lookup][aria-busy="false"]')
    return page


def ask(page, path, **values):
    page.goto(f"{path}?{urlencode(values)}")
    return settled(page)


def shown_fraction(page):
    return Fraction(settled(page).get_attribute(".answer", "data-fraction"))


def message(page):
    return settled(page).inner_text(".lookup p.lookup-message")


def standing_fraction(page):
    """The adjusted chance that the Liar's Dice lookup gives the standing bid."""
    return Fraction(settled(page).get_attribute(".answer-standing", "data-fraction"))
