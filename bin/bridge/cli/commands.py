"""The table of commands.

A command NAME lives in `bridge.cli.MODULE` as two functions: `NAME_flags(parser)` and `NAME(args) -> Reply`.
Its module is imported only when it is called, which keeps every other command's start short.
"""

GROUPS: dict[str, dict[str, tuple[str, str]]] = {
    "Hand work to the other agent": {
        "advise": ("verbs", "ask for a second opinion; nothing is written"),
        "review": ("verbs", "have a change, file or plan reviewed; findings are checked"),
        "implement": ("verbs", "have a change made; bridge observes and checks it"),
    },
    "Jobs": {
        "status": ("jobs.status", "list jobs, or say what happened to one"),
        "wait": ("jobs.control", "wait for a job and print its result"),
        "result": ("jobs.control", "print a job's result"),
        "log": ("jobs.control", "print what a job has done so far"),
        "cancel": ("jobs.control", "stop a job and everything that it started"),
        "reply": ("jobs.control", "allow, deny or answer what a job asks"),
        "note": ("jobs.control", "keep your own summary with a job"),
        "conversations": ("jobs.conversations", "list conversations, or reset a named one"),
        "prune": ("jobs.prune", "delete old jobs and checkpoints"),
    },
    "Findings": {
        "findings": ("findings", "list this branch's findings; dismiss or reopen one; post a review"),
        "fix": ("fix", "mend findings: apply proven fixes, and hand the rest to the other agent"),
    },
    "Changes": {
        "diff": ("changes", "show what a job changed"),
        "preview": ("changes", "show what undo, apply or discard would do"),
        "undo": ("changes", "take a job's change back"),
        "apply": ("changes", "bring a worktree's work into the checkout"),
        "discard": ("changes", "remove a job's worktree"),
    },
    "Teamwork": {
        "loop": ("team.loop", "one agent implements and the other reviews, until done"),
        "ship": ("team.ship", "a loop that ends in a reviewed, pushed branch"),
        "approve": ("team.ship", "approve a loop's plan, or give a ship its go-ahead"),
        "gate": ("team.gate", "require a review before a turn ends or a push leaves"),
        "board": ("team.board", "posts, claims and decisions that the agents share"),
        "chat": ("team.chat", "talk with both agents"),
        "ui": ("team.ui", "serve the local web page"),
    },
    "Handoff": {
        "handoff": ("handoff.create", "go on in another agent, with the context"),
        "open": ("handoff.launcher", "start or resume an agent's linked session"),
        "lane": ("handoff.lane", "keep separate lines of work"),
        "inspect": ("handoff.history", "what the previous agent really ran and changed"),
        "search": ("handoff.history", "search checkpoints and job results"),
        "artifact": ("handoff.artifact", "export, import, seal, open or cache a portable context"),
        "share": ("handoff.share", "send a sealed context to a server, or fetch one"),
        "adapters": ("handoff.adapters", "check that an agent's adapter keeps the contract"),
        "project": ("handoff.project", "list, adopt, retire, restore or purge projects"),
        "eval": ("handoff.evaluation", "measure what a handoff keeps, on made-up sessions"),
    },
    "Setup": {
        "setup": ("setup.run", "get from installed to known to work"),
        "doctor": ("setup.run", "check everything and change nothing"),
        "verify": ("setup.verify", "try each installed agent, and its handoff routes: paid calls"),
        "uninstall": ("setup.uninstall", "take back all that bridge put on this machine"),
        "consent": ("setup.consent", "stop or restore Codex's question before each call"),
        "config": ("setup.reports", "the settings in force, and where each came from"),
        "models": ("setup.reports", "each agent's models and efforts"),
        "usage": ("setup.reports", "tokens, cost, time, faults and quota"),
        "mcp": ("setup.mcp", "serve MCP on stdio"),
    },
}
COMMANDS = {name: command for group in GROUPS.values() for name, command in group.items()}
NEED_NO_PACKAGES = ("status", "doctor", "mcp")  # the others start with the first-run install
