"""Paceline's learning-rate search for any PyTorch training loop. It talks to `paceline serve-autolrs`."""

from paceline.connection import SearchError
from paceline.search import RateSearch

__all__ = ["RateSearch", "SearchError"]
