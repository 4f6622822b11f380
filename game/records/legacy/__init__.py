"""Turns the formats of earlier releases into today's. Nothing else knows them."""
