"""Pyramid to Fourteen: a shipped game with one rule changed."""

import cardtable as ct


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    pyramid = ct.Catalog().game("pyramid")
    parts = {ct.Pair: {"total": 14}, ct.Single: None}
    return [pyramid.derive("pyramid-14", "Pyramid to Fourteen", parts=parts, summary="Remove pairs that total 14.")]
