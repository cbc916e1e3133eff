"""The pages of the reference that are generated, each with what writes it."""

from tests.manual.commands_page import commands_page
from tests.manual.schemas_page import schemas_page
from tests.manual.table_pages import faults_page, settings_page, tools_page

GENERATED = {
    "reference/commands.md": commands_page,
    "reference/settings.md": settings_page,
    "reference/json.md": schemas_page,
    "reference/faults.md": faults_page,
    "reference/mcp-tools.md": tools_page,
}
