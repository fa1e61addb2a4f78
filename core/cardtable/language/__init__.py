"""Everything that depends on the player's language."""

from cardtable.language.messages import N_, _, catalogue_in, ngettext, use_catalogues
from cardtable.language.nouns import NounForms, forms
from cardtable.language.phrases import capitalized, listed, sentences
