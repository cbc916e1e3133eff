"""Images in the chat. They are kept in the store, and are files only while a job needs them."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from bridge.store.team.chat import Image, Mention, get_image
from bridge.system.errors import BridgeError
from bridge.system.files import write_file
from bridge.system.folders import private_folder
from bridge.system.text import size

IMAGE_BYTES = 7 * 2**19  # in base64, that stays under the 5 MB which Anthropic takes
MOST_IMAGES = 4
_SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "gif": rb"GIF8[79]a", "webp": rb"RIFF....WEBP"}


def as_image(data: bytes, name: str) -> Image:
    """Validates an image. Its format is read from its content; `name` is only for error messages."""
    if len(data) > IMAGE_BYTES:
        raise BridgeError(f"{name} is larger than the limit of {size(IMAGE_BYTES)}", "Crop it, or scale it down.")
    for form, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return Image(form, data)
    raise BridgeError(f"{name} is not a PNG, JPEG, GIF or WebP image", "Save it in one of those formats.")


def read_image(path: str) -> Image:
    try:
        with open(Path(path).expanduser(), "rb") as source:
            return as_image(source.read(IMAGE_BYTES + 1), path)
    except OSError as error:
        raise BridgeError(f"Cannot read {path}: {error.strerror}", "Check the path.") from None


def write_image_files(project: str, mention: Mention, image_ids: Sequence[int]) -> list[str]:
    paths = []
    for image_id in image_ids:
        if image := get_image(project, image_id):
            paths.append(mention_folder(mention) / f"{image_id}.{image.format}")
            write_file(paths[-1], image.data)
    return list(map(str, paths))


def remove_mention_files(mention: Mention) -> None:
    shutil.rmtree(mention_folder(mention), ignore_errors=True)


def mention_folder(mention: Mention) -> Path:
    return private_folder("chat", f"{mention.post_id}-{mention.agent}")
