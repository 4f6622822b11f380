"""The `yukon` command. It runs on the host, never in the browser."""
