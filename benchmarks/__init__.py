"""Measurements for docs/figures.md. Run each as `python -m benchmarks.NAME --help`."""
