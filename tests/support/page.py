"""A running `bridgectl ui`, and the browser to look at it with."""

import json
import shutil
import struct
import urllib.error
import urllib.request
import zlib
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.world import BRIDGECTL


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
def chromium():
    program = shutil.which("chromium")
    assert program, "The page's tests need chromium on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


def png(colour=(200, 60, 60), side=32):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header, rows = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), (b"\0" + bytes(colour) * side) * side
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
