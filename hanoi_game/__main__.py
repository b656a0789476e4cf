import sys

from hanoi_game.cli import main

sys.exit(main())
