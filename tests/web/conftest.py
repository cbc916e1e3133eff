import pytest
from playwright.sync_api import expect

from tests.support.page import IN_FIREFOX, Ui, launched_browser

TIMEOUT = 60_000
expect.set_options(timeout=TIMEOUT)


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as browser:
        yield browser


@pytest.fixture
def ui(world):
    return Ui(world)


@pytest.fixture
def page(browser, ui):
    """Fails the test if the page throws, breaks its own policy, opens an alert or asks another origin for anything."""
    unemulated = dict.fromkeys(("color_scheme", "reduced_motion", "forced_colors", "contrast"), "null")
    media = unemulated if IN_FIREFOX else {"reduced_motion": "reduce"}
    page, faults = browser.new_page(viewport={"width": 1280, "height": 720}, **media), []
    page.set_default_timeout(TIMEOUT)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on("console", lambda message: "Failed to load" in message.text or faults.append(message.text))
    page.on("request", lambda request: request.url.startswith((f"{ui.origin}/", "blob:")) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []
