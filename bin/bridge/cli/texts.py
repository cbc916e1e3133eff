"""Takes a text from the command line, from a file, or from stdin."""

import sys
from argparse import ArgumentParser, Namespace

from bridge.system.errors import BridgeError
from bridge.system.text import read_file, read_text


def add_text(parser: ArgumentParser, noun: str) -> None:
    about = f"the {noun}; put -- before one that starts with a dash"
    parser.add_argument("words", nargs="*", metavar=noun.upper(), help=about)
    parser.add_argument(f"--{noun}", metavar="TEXT", help=f"the {noun}, as an option")
    parser.add_argument(f"--{noun}-file", metavar="PATH", help=f"the {noun}, from a file, or from stdin with -")


def text_of(args: Namespace, noun: str, limit: int) -> str:
    words, text, path = vars(args).get("words", []), getattr(args, noun), getattr(args, f"{noun}_file")
    if sum(map(bool, (words, text, path))) > 1:
        remedy = f"Use one of {noun.upper()}, --{noun} and --{noun}-file."
        raise BridgeError(f"The {noun} was given in more than one way", remedy)
    if path == "-":
        return read_text(sys.stdin.buffer, f"The {noun}", limit)
    return read_file(path, limit) if path else text or " ".join(words)
