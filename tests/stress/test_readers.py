import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.stress.readers import READERS


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=200)
@given(data=st.binary(max_size=30))
@example(data=b"")
def test_a_reader_gives_sound_values_or_a_clear_error_for_any_input(home, name, data):
    READERS[name](data, home)
