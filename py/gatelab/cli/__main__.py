from gatelab.cli import main

raise SystemExit(main())
