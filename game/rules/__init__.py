"""The cards, the variants and their legal moves. Everything else is built on this."""
