import os
import sys

import pytest

from tests.stress.readers import READERS
from tests.support.world import ROOT


@pytest.mark.parametrize("name", READERS)
def test_a_short_fuzz_run_finds_nothing(world, name):
    flags = ["-seed=1", "-runs=20000", "-max_total_time=20", "-max_len=200"]
    path = os.pathsep.join([str(ROOT), str(ROOT / "bin")])
    result = world.execute(sys.executable, "-m", "tests.stress.fuzz", name, *flags, env={"PYTHONPATH": path})
    assert (result.returncode, "Done " in result.stderr) == (0, True), result.stdout + result.stderr[-2000:]
