"""The manual names everything that the product offers, and its links lead somewhere."""

import json
import re

from bridge.agents.faults import Fault
from bridge.cli.commands import COMMANDS
from bridge.jobs.intake.request import flag
from bridge.workspace.settings_table import settings_table
from tests.support.world import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def keys(path):
    return json.loads((ROOT / path).read_text())


def test_the_reference_names_every_option_setting_fault_and_key():
    reference = (ROOT / "docs/reference.md").read_text()
    names = [*map(flag, keys("rules/options.json")), *settings_table(), *(fault.value for fault in Fault)]
    assert [
        name for name in [*names, *keys("schemas/envelope.json")["properties"]] if f"`{name}" not in reference
    ] == []


def test_every_fault_has_a_remedy_and_fits_the_envelope():
    faults = {fault.value for fault in Fault}
    assert (
        faults
        == set(keys("rules/remedies.json"))
        == set(keys("schemas/envelope.json")["$defs"]["fault"]["enum"]) - {None}
    )


def test_every_command_and_tool_is_in_the_manual():
    manual = "".join(page.read_text() for page in PAGES)
    names = [*COMMANDS, *(path.stem for path in ROOT.glob("rules/tools/*.json"))]
    assert [name for name in names if not re.search(rf"(`|bridgectl ){name}\b", manual)] == []


def test_links_lead_to_pages_and_headings():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor else [""]
            assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
