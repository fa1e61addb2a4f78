"""A front end that offers the legal moves as a numbered menu: `cardtable play golf --frontend menu`."""

import sys

import cardtable as ct


def run(app: ct.App, session: ct.Session | None) -> None:
    if session is None:
        raise ct.FrontendUnavailable("The menu has no launcher. Name a game to play.")
    while session.status == "playing":
        for pile, cards in session.view.piles.items():
            print(f"{pile.name}:", *(card or "##" for card in cards))
        for number, move in enumerate(session.legal, 1):
            print(f"{number}. {session.spoken(move)}")
        moves = {str(number): move for number, move in enumerate(session.legal, 1)}
        if (choice := sys.stdin.readline().strip()) not in moves:
            break
        session.play(moves[choice], assist=True)  # the App saves each move
    print(f"Status: {session.status}. Score: {session.score}.")


@ct.hookimpl
def cardtable_frontends() -> list[ct.Frontend]:
    return [ct.Frontend("menu", run)]
