"""Positions as the building search holds them, with each distinct pile made and analysed once."""
