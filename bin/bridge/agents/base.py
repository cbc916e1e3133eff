"""An agent: what is known of it, what it can do, and the parts of its adapter.

Every command reads the facts, and few need an adapter. So an agent names a function that imports each part.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from bridge.system.words import Verb

if TYPE_CHECKING:
    from bridge.agents.entries import Sessions
    from bridge.agents.installation import Host
    from bridge.agents.turn import CommandSandbox, Peer


class Look(NamedTuple):
    """How the page and the terminal show an agent."""

    name: str
    glyph: str
    terminal: str = "bold"
    on_light: str = "gray"
    on_dark: str = "darkgray"


class Facts(NamedTuple):
    title: str
    program: str
    homes: tuple[str, ...]  # with its login and sessions: paths from the user's home, or absolute
    home_variable: str | None = None
    package: str | None = None  # on npm
    tested: str | None = None  # the version that the tests run
    login: str | None = None  # the command
    binaries: tuple[str, ...] = ()  # globs in the npm package for the program behind its launcher
    variables: tuple[str, ...] = ()  # patterns for those that its program is given
    keys: tuple[str, ...] = ()  # variables that no other agent is given
    api_keys: tuple[str, ...] = ()  # those of them that take the place of a login
    project_folders: tuple[str, ...] = ()  # where a project keeps settings for it
    commit_address: str | None = None  # a pattern for how it signs a commit, as author or in a trailer
    co_author: str | None = None  # as bridge names it in a commit that it makes
    look: Look | None = None
    reads_shared_skills: bool = False
    session_id: str = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"  # a pattern
    opt_in: str | None = None  # why handoff with it is off until the user enables it


class Capabilities(NamedTuple):
    """As a peer."""

    verbs: tuple[Verb, ...] = ()
    turn_cap: bool = False
    spending_cap: bool = False
    reports_cost: bool = False
    networks: tuple[str, ...] = ("none",)
    approvals: bool = False
    commands: bool = True


class HostSigns(NamedTuple):
    """How bridge knows that this agent is calling it."""

    variable: str  # set for its shell's commands
    sandbox_variable: str  # set where its sandbox would cut a peer off from its provider
    way_out: str  # of that sandbox
    mcp_client: str | None = None  # its name in MCP's handshake, if it says who and where it is in each call
    shows_commands: bool = False  # its permission prompt has the whole command line
    has_start_hook: bool = False  # bridge's plugin can give a session context as it starts
    scripted: tuple[str, str] | None = None  # a variable that its hooks see, and how it begins when a script runs it


class Agent(NamedTuple):
    name: str
    facts: Facts
    load_sessions: Callable[[], "Sessions"]
    can: Capabilities = Capabilities()
    load_peer: Callable[[], "Peer"] | None = None
    signs: HostSigns | None = None
    load_host: Callable[[], "Host"] | None = None
    load_sandbox: Callable[[], "CommandSandbox"] | None = None

    @property
    def sessions(self) -> "Sessions":
        return self.load_sessions()

    @property
    def peer(self) -> "Peer":
        assert self.load_peer, f"{self.name} is no peer"
        return self.load_peer()

    @property
    def host(self) -> "Host":
        assert self.load_host, f"{self.name} is no host"
        return self.load_host()

    @property
    def look(self) -> Look:
        return self.facts.look or Look(self.facts.title, self.facts.title[:2])
