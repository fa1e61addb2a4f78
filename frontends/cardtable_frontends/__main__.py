import sys

from cardtable_frontends.cli import main

if __name__ == "__main__":
    sys.exit(main())
