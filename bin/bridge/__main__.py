"""`python -m bridge` is `bridgectl`."""

from bridge.cli.main import main

raise SystemExit(main())
