"""Keeping each translation true to the English."""
