"""The command line: options, launching, and the commands that need no screen."""
