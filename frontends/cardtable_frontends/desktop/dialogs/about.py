"""The About box: the game in play, the version, and where the player's files are."""

from cardtable import App, Session
from cardtable.frontend import _, help_topics
from cardtable_frontends.desktop.widgets import Message


def about(app: App, session: Session | None) -> Message:
    from importlib.metadata import version

    text = _(
        "Desktop solitaire with a solver, and a framework for writing your own games. It is free software, under the "
        "MIT licence.\n\nSettings: {settings}\nSaves and statistics: {data}\nDecks: {decks}\nPlugins: {plugins}",
        settings=app.folders.settings_file,
        data=app.folders.data,
        decks=app.folders.decks,
        plugins=app.folders.plugins,
    )
    title = f"Cardtable {version('cardtable')}"
    if session is None:
        return Message(title, text)
    game = session.ruleset.game
    overview = next(topic for topic in help_topics(session.ruleset, session.options) if topic.key == "Overview")
    return Message(_("About {game}", game=_(game.name)), "\n\n".join([*overview.paragraphs, f"{title}\n{text}"]))
