"""The solver as a front end sees it: every method returns at once, and the work goes on in another process."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, finalize

from cardtable.games.ruleset import Ruleset
from cardtable.model.position import Position
from cardtable.options.models import Options, autoplays, rule_options
from cardtable.play.session import Session
from cardtable.solver.advice.answers import Answer, FoundDeal, Hint, LastWinnable, Outlook, Query, WinningLine
from cardtable.solver.advice.consultation import Consultation
from cardtable.solver.advice.daily import daily_number
from cardtable.solver.advice.dispatch import Dispatcher, Job, Urgency, failure_message
from cardtable.solver.advice.knowledge import Knowledge, Way, ways_along

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_LONG_THINK = 4  # times the usual limit, for what a player will wait longer for
_MOST_KEPT = 8
_NOT_PROVED = "No winnable deal was found in time, so this one is not proved."


class Advisor:
    """Call it from one thread. `seconds` is the CPU time allowed for a verdict or a hint."""

    def __init__(self, plugins_folder: Path | None = None, *, seconds: float = 4.0) -> None:
        self._seconds = seconds
        self._dispatcher = Dispatcher(plugins_folder)
        self._knowledge: dict[tuple[Ruleset, bool], Knowledge] = {}
        self._ahead: dict[object, Job] = {}
        self._proofs: dict[object, dict[Position, Way]] = {}  # of the deals found lately, until they are played
        self._open: WeakKeyDictionary[Session, list[tuple[Position, Query[Any]]]] = WeakKeyDictionary()
        self._close = finalize(self, self._dispatcher.close)

    def verdict(self, session: Session) -> Query[Outlook]:
        query = Query(partial(Outlook, "unknown"))
        work = partial(Consultation.outlook, seconds=self._seconds)
        return self._consult(session, query, Consultation.known_outlook, work, Urgency.PASSIVE)

    def hint(self, session: Session) -> Query[Hint]:
        work = partial(Consultation.hint, seconds=self._seconds)
        return self._consult(session, Query(partial(Hint, None, False)), Consultation.known_hint, work)

    def solution(self, session: Session) -> Query[WinningLine]:
        work = partial(Consultation.line, seconds=self._seconds * _LONG_THINK)
        return self._consult(session, Query(partial(WinningLine, "unknown", [])), Consultation.known_line, work)

    def last_winnable(self, session: Session) -> Query[LastWinnable]:
        query = Query(partial(LastWinnable, None))
        if session.options.undo == "off":
            return query.finish(LastWinnable(None, "Undo is turned off, so there is no going back."))
        work = partial(Consultation.last_winnable, seconds_each=self._seconds / 2, seconds=self._seconds * _LONG_THINK)
        return self._consult(session, query, lambda _: None, work)

    def next_deal(self, ruleset: Ruleset) -> Query[FoundDeal]:
        """A new deal, proved winnable if the options ask for that. The one after it is then found ahead of time."""
        if ruleset.options.deals == "random":
            return Query(partial(FoundDeal, ruleset.deal(), False)).finish(FoundDeal(ruleset.deal(), False, ""))
        key = _rules_key(ruleset, ruleset.options)
        job = self._ahead.pop(key, None)
        if job is None or (job.query.done and not job.query.result.proved):
            job = self._deal_job(ruleset, Urgency.DEAL)
        job.urgency = Urgency.DEAL
        self._dispatcher.reconsider()
        # Work ahead for options that are no longer in force would only keep a core busy.
        for other in self._ahead.values():
            other.query.cancel()
        _keep(self._ahead, key, self._deal_job(ruleset, Urgency.AHEAD))
        return job.query

    def daily_deal(self, ruleset: Ruleset, date: datetime.date) -> Query[FoundDeal]:
        """The same deal for everyone with these rules, on any machine."""
        day = date.toordinal()
        query = Query(partial(FoundDeal, ruleset.deal(daily_number(ruleset.game.id, day, 0)), False))
        self._dispatcher.submit(Job(query, partial(self._find, ruleset, "find_daily", day), Urgency.DEAL))
        return query

    def cancel(self) -> None:
        """Drop every question about a position. Deals are still looked for."""
        for queries in list(self._open.values()):
            while queries:
                queries.pop()[1].cancel()

    def close(self) -> None:
        self._close()

    def _consult(
        self,
        session: Session,
        query: Query[Answer],
        known: Callable[[Consultation], Answer | None],
        work: Callable[[Consultation], Answer],
        urgency: Urgency = Urgency.ASKED,
    ) -> Query[Answer]:
        try:
            knowledge = self._knowledge_of(session)
            consultation = Consultation(session, knowledge, self._dispatcher, auto=autoplays(session.options))
            if answer := known(consultation):
                return query.finish(answer)
            if session not in self._open:
                self._open[session] = []
                session.listeners.append(partial(_drop_stale, self._open[session]))
            _drop_stale(self._open[session], session)
            self._open[session].append((session.position, query))
            self._dispatcher.submit(Job(query, partial(work, consultation), urgency, session.position))
        except Exception as error:
            query.fail(failure_message(error))
        return query

    def _knowledge_of(self, session: Session) -> Knowledge:
        # A line that is in step with autoplay differs from one that is not.
        key = session.ruleset, autoplays(session.options)
        knowledge = self._knowledge.get(key)
        if knowledge is None or (knowledge.full and not session.touched):
            knowledge = Knowledge()
        _keep(self._knowledge, key, knowledge)
        if self._proofs:
            knowledge.learn(self._proofs.pop((_rules_key(session.ruleset, session.options), session.deal.cards), {}))
        return knowledge

    def _deal_job(self, ruleset: Ruleset, urgency: Urgency) -> Job:
        query = Query(partial(FoundDeal, ruleset.deal(), False))
        job = Job(query, partial(self._find, ruleset, "find_deal", self._seconds * _LONG_THINK / 2), urgency)
        self._dispatcher.submit(job)
        return job

    def _find(self, ruleset: Ruleset, task: str, argument: object) -> FoundDeal:
        number, proof = self._dispatcher.ask(ruleset, task, argument, autoplays(ruleset.options))
        deal = ruleset.deal(number)
        if proof is None:
            return FoundDeal(deal, False, _NOT_PROVED)
        ways = ways_along(ruleset, ruleset.start(deal), *proof)
        _keep(self._proofs, (_rules_key(ruleset, ruleset.options), deal.cards), ways)
        return FoundDeal(deal, True, "This deal can be won.")


def _drop_stale(queries: list[tuple[Position, Query[Any]]], session: Session) -> None:
    for position, query in queries:
        if position != session.position:
            query.cancel()
    queries[:] = [entry for entry in queries if not entry[1].done]


def _rules_key(ruleset: Ruleset, options: Options) -> object:
    """Equal for rulesets that play alike, since a front end makes a new one for each game."""
    rules = {key: value for key, value in rule_options(options).items() if key != "deals"}
    return ruleset.game, repr(rules), autoplays(options)


def _keep(recent: dict[_Key, _Value], key: _Key, value: _Value) -> None:
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > _MOST_KEPT:
        oldest, *_ = list(recent)  # from a copy, since both threads use it
        recent.pop(oldest, None)
