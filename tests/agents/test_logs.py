from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from bridge.agents import logs


@given(st.lists(st.text("ab", max_size=30), max_size=12), st.integers(1, 9), st.data())
def test_a_log_read_backwards_gives_each_line_and_its_offset(tmp_path_factory, lines, block, data):
    path = tmp_path_factory.mktemp("log") / "log"
    path.write_bytes(content := "\n".join(lines).encode())
    end = data.draw(st.integers(0, len(content) + 3))
    with patch.multiple(logs, BLOCK=block, RECORD_LIMIT=20):
        found = [(offset, line) for offset, line in logs.lines_backwards(path, end) if line]
    assert [line for _, line in reversed(found)] == [line for line in content[:end].split(b"\n") if 0 < len(line) <= 20]
    assert all(content.startswith(line, offset) for offset, line in found)
