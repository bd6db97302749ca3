import pytest

from tests.editor.conftest import browser  # noqa: F401
from tests.web.one_file import new_profile


@pytest.fixture
def profile(browser):  # noqa: F811
    with new_profile(browser) as made:
        yield made
