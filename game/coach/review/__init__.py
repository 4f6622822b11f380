"""Going through a game afterwards, to tell its mistakes from its luck."""
