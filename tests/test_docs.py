"""The manual's guides are short and led by real examples, and its links lead somewhere."""

import json
import re

from bridge.agents.faults import Fault
from tests.manual.scenarios import SCENARIOS
from tests.support.world import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *DOCS.rglob("*.md")]
GUIDES = list(DOCS.glob("guides/*.md"))
SHOWN_BY_A_PICTURE = DOCS / "guides/page.md"


def keys(path):
    return json.loads((ROOT / path).read_text())


def links(page):
    return re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())


def test_every_fault_has_a_cause_and_a_remedy_and_fits_the_envelope():
    form = keys("schemas/envelope.json")["$defs"]["fault"]
    faults = {fault.value for fault in Fault}
    assert faults == set(keys("rules/remedies.json")) == set(form["x-meanings"]) == set(form["enum"]) - {None}


def test_links_lead_to_pages_and_headings():
    for page in PAGES:
        for name, anchor in links(page):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor else [""]
            anchors = [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
            assert anchor in anchors, (page, name)


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) - {ROOT / name for name, _ in links(PAGES[0])} == set()


def test_the_tutorial_and_the_guides_stay_under_10000_words():
    assert sum(len(page.read_text().split()) for page in [DOCS / "tutorial.md", *GUIDES]) < 10_000


def test_each_guide_leads_with_a_console_example():
    for guide in set(GUIDES) - {SHOWN_BY_A_PICTURE}:
        assert re.search(r"```.*\n..", guide.read_text())[0] == "```console\n$ ", guide


def test_every_console_example_has_a_scenario_that_runs_it():
    shown = {page for page in DOCS.rglob("*.md") if "```console" in page.read_text()} - {SHOWN_BY_A_PICTURE}
    assert shown == {DOCS / page for page in SCENARIOS}
