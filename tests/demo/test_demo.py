import re

from tests.demo.run import main
from tests.support.world import ROOT


def test_the_demo_proves_one_finding_refutes_the_other_and_is_what_the_readme_shows(capfd):
    assert main() == 0
    shown = re.sub(r"\b[0-9a-f]{8}\b", "ID", capfd.readouterr().out)
    for words in (
        "SCRIPTED",
        "    proven: ",
        "│ 500 + 1500 came to 1500",
        "    not-reproduced: ",
        "failed   test_basket.py::test_every_item_counts",
        "passed   test_basket.py::test_an_empty_basket_is_free",
        "+    return sum(prices) *",
    ):
        assert words in shown
    quoted = re.search(r"(?s)```console\n(.*?)```", (ROOT / "README.md").read_text())[1]
    assert [line for line in re.sub(r"\b[0-9a-f]{8}\b", "ID", quoted).splitlines() if line not in shown] == []
