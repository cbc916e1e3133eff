"""Writes the reference of commands from their parsers. It reads their arguments, as `--help` varies with the Python."""

import argparse
import importlib
import re
from collections import Counter

from bridge.cli.commands import COMMANDS, GROUPS
from tests.manual.markdown import codes, page, sentences

INTRODUCTION = (
    "Every command takes `--help` and `--json`, and `bridgectl --version` prints the version. "
    "[Output and exit codes](output.md) says what the commands return. "
    "`JOB`, `LOOP`, `SHIP` and a finding's `ID` may be any unique start of the id. "
    "Put `--` before a text that starts with a dash."
)
FEWEST_SHARING = 3  # commands and actions that take a flag, for it to be described only once
BUILT_ON = {"review": "advise", "implement": "advise", "ship": "loop"}  # only the differences are listed


def commands_page():
    parsers = {name: _parser(name) for name in COMMANDS}
    inherited = {name: _drop_inherited(parsers[name], base) for name, base in BUILT_ON.items()}
    uses = Counter(row for parser in parsers.values() for each in _with_actions(parser) for row in _flags(each))
    shared = {}
    for (flag, meaning), count in uses.most_common():
        if count >= FEWEST_SHARING:
            shared.setdefault(flag, meaning)
    parts = [INTRODUCTION]
    for title, commands in GROUPS.items():
        parts.append(f"## {title}")
        for name, (_, summary) in commands.items():
            parts += [f"### {name}", *_command(name, summary, parsers[name], shared), inherited.get(name)]
    parts += ["## Shared flags", "\n".join(_items(sorted(shared.items())))]
    return page("Commands", "the parsers in bin/bridge/cli", *parts)


def _parser(name):
    parser = argparse.ArgumentParser(prog=f"bridgectl {name}", add_help=False)
    getattr(importlib.import_module(f"bridge.cli.{COMMANDS[name][0]}"), f"{name}_flags")(parser)
    return parser


def _drop_inherited(parser, base):
    """Takes out the flags that the base command has too, and returns the sentence that stands for them."""
    own, theirs = _flags(parser), _flags(_parser(base))
    same = {flag.split()[0] for flag, meaning in theirs if (flag, meaning) in own}
    lacking = [flag.split()[0] for flag, _ in theirs if flag not in dict(own)]
    parser._actions = [one for one in parser._actions if same.isdisjoint(one.option_strings)]
    return f"It also takes the flags of [`{base}`](#{base}){f', except {codes(lacking)}' if lacking else ''}."


def _command(name, summary, parser, shared):
    usage = parser.usage % {"prog": parser.prog} if parser.usage else _usage(parser.prog, parser)
    yield f"`{usage}`: {summary}. {sentences(parser.epilog)}".strip()
    items = _items(_own(parser, shared))
    for action, about, inner in _actions(parser):
        items += [*_items([(_usage(f"{name} {action}", inner), about)]), *_items(_own(inner, shared), "  ")]
    yield "\n".join(items)
    takers = {}
    for action, each in [("", parser), *((action, inner) for action, _, inner in _actions(parser))]:
        if flags := tuple(flag.split()[0] for flag, meaning in _flags(each) if shared.get(flag) == meaning):
            takers.setdefault(flags, []).append(action)
    for flags, actions in takers.items():
        yield f"[Shared flags](#shared-flags){f' of {codes(actions)}' if any(actions) else ''}: {codes(flags)}."


def _items(meanings, indent=""):
    return [f"{indent}- `{word}`: {meaning}" for word, meaning in meanings]


def _own(parser, shared):
    """The arguments that need a line of their own. A plain text or id is clear from the usage line."""
    words = [(_value(one), one.help) for one in _arguments(parser) if not one.option_strings and one.help]
    telling = [
        (word, meaning)
        for word, meaning in words
        if not re.search(r"with a dash$|start of it$|post's number$", meaning)
    ]
    return [*telling, *((flag, meaning) for flag, meaning in _flags(parser) if shared.get(flag) != meaning)]


def _flags(parser):
    """An action repeats its command's flags with no help, so that they may stand before or after its name."""
    flags = [one for one in _arguments(parser) if one.option_strings and one.help]
    return [(one.option_strings[0] + ("" if one.nargs == 0 else f" {_value(one)}"), _meaning(one)) for one in flags]


def _meaning(argument):
    if argument.required:
        return f"{argument.help} (required)"
    has_untold_default = argument.dest == "limit" and "default" not in argument.help
    return f"{argument.help} (default {argument.default})" if has_untold_default else argument.help


def _usage(start, parser):
    forms = {"?": "[{}]", "*": "[{}…]", "+": "{}…", argparse.REMAINDER: "[{}…]"}
    words = [forms.get(one.nargs, "{}").format(_value(one)) for one in _arguments(parser) if not one.option_strings]
    return " ".join([start, *words, *(["[ACTION]"] if _actions(parser) else [])])


def _value(argument):
    return "|".join(argument.choices) if argument.choices else argument.metavar or argument.dest.upper()


def _arguments(parser):
    return [one for one in parser._actions if not isinstance(one, argparse._SubParsersAction | argparse._HelpAction)]


def _actions(parser):
    groups = [one for one in parser._actions if isinstance(one, argparse._SubParsersAction)]
    return [(one.dest, one.help, group.choices[one.dest]) for group in groups for one in group._choices_actions]


def _with_actions(parser):
    return [parser, *(inner for _, _, inner in _actions(parser))]
