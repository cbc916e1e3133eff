import pytest
from playwright.sync_api import expect

from tests.support.page import Ui, chromium

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def ui(world):
    return Ui(world)


@pytest.fixture
def page(browser, ui):
    """Fails the test if the page throws, breaks its own policy, opens an alert or asks another origin for anything."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce"), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on("console", lambda message: "Failed to load" in message.text or faults.append(message.text))
    page.on("request", lambda request: request.url.startswith((ui.url, "blob:")) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []
