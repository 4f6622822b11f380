"""Makes the static site."""

from .site import build_site, is_current

__all__ = ["build_site", "is_current"]
