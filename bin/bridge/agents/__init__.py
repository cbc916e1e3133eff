"""One adapter per agent: argv, events, faults and native sessions."""
