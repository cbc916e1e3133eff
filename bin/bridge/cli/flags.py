"""Flags that several commands share."""

import math
from argparse import ArgumentParser, ArgumentTypeError


def seconds(text: str) -> float:
    if not 0 <= float(text) < math.inf:
        raise ArgumentTypeError(f"{text} is not a number of 0 or more")
    return float(text)


def count(text: str) -> int:
    if not 0 <= int(text) < 2**62:
        raise ArgumentTypeError(f"{text} is not a whole number of 0 or more")
    return int(text)


def add_job(parser: ArgumentParser) -> None:
    parser.add_argument("job", metavar="JOB", help="a job's id, or a unique start of it")


def add_workspace(parser: ArgumentParser) -> None:
    parser.add_argument("--workspace", metavar="DIR", help="the project (default: the one around this folder)")


def add_wait(parser: ArgumentParser) -> None:
    parser.add_argument("--wait-seconds", type=seconds, metavar="N", help="stop waiting after N s (exit 4); it goes on")
