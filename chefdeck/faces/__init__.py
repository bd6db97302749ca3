"""Fitting text to a card, and drawing one card. Everything here is in points, from the lower left corner."""
