"""A running `bridgectl ui`, and the browser to look at it with."""

import json
import os
import shutil
import struct
import urllib.error
import urllib.request
import zlib
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.world import BRIDGECTL

IN_FIREFOX = os.environ.get("PAGE_BROWSER") == "firefox"
HOSTILE = "<img src=x onerror=alert(1)><script>alert(2)</script>"


class Ui:
    """It ends with the world."""

    def __init__(self, world, port=0):
        self.process = world.spawn(BRIDGECTL, "ui", "--json", "--port", port)
        started = json.loads(self.process.stdout.readline())
        self.url, self.port = started["url"], started["port"]
        self.origin = f"http://127.0.0.1:{self.port}"

    def fetch(self, url, data=None, **headers):
        request = urllib.request.Request(url, data, {name.replace("_", "-"): value for name, value in headers.items()})
        try:
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60)
        except urllib.error.HTTPError as refusal:
            return refusal

    def get(self, path):
        return json.load(self.fetch(f"{self.url}api/{path}"))

    def post(self, path, **body):
        return json.load(self.fetch(f"{self.url}api/{path}", json.dumps(body).encode(), Origin=self.origin))


@contextmanager
def launched_browser():
    """The system's own. Playwright drives Firefox through WebDriver BiDi."""
    names = ("firefox-esr", "firefox") if IN_FIREFOX else ("chromium",)
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, f"The page's tests need {names[0]} on PATH."
    with sync_playwright() as playwright:
        if IN_FIREFOX:
            yield playwright.firefox.launch(executable_path=program, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


def press(scope, name):
    """On a page, the button in the topmost dialog if one is open."""
    if hasattr(scope, "goto"):
        scope = scope.locator("dialog:last-of-type, main:not(:has(~ dialog))")
    if IN_FIREFOX:  # which would take two presses in one place for a double click
        scope.page.mouse.move(0, 0)
    scope.get_by_role("button", name=name, exact=True).click()


def confirm(page, opening, agreeing=None, scope=None):
    """Presses a button that asks first, and says yes."""
    press(scope or page, opening)
    press(page.get_by_role("dialog"), agreeing or opening)
    expect(page.get_by_role("dialog")).to_have_count(0)


def boxes(buttons):
    return buttons.evaluate_all("all => all.map(each => [each.textContent, each.getBoundingClientRect().toJSON()])")


def png(colour=(200, 60, 60), side=32):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header, rows = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), (b"\0" + bytes(colour) * side) * side
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
