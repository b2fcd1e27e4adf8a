#!/usr/bin/env python3
"""Django's command line for a checkout. An installed copy has the `seven-layers` command instead."""

import sys

from lessons.cli import manage

if __name__ == "__main__":
    manage(sys.argv)
