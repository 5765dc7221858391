"""The View menu's choice of language."""

from PySide6.QtCore import QLocale

from qtboard.phrases import phrase
from qtboard.ui.language import (
    LANGUAGE_PREFERENCE,
    SOURCE_LANGUAGE,
    SYSTEM,
    languages,
    native_name,
    resolve_language,
    translator_for,
)
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

_NEXT_START = phrase("Languages", "qtboard will be in this language the next time it starts.")


def add_language_menu(window: MainWindow) -> None:
    say = window.formatter.format
    options = {SYSTEM: say(phrase("Languages", "As the &System"))}
    for code in languages():
        made = phrase("Languages", "{language} (model-translated)").format(language=native_name(code))
        options[code] = native_name(code) if code == SOURCE_LANGUAGE else say(made)
    window.menus.add_choice(Menu.VIEW, 30, say(phrase("Languages", "La&nguage")), LANGUAGE_PREFERENCE, SYSTEM, options)

    def announce(key: str) -> None:
        if key == LANGUAGE_PREFERENCE:
            # In the new language, since the user may not read the present one.
            language, _ = resolve_language(window.preferences.get(LANGUAGE_PREFERENCE, SYSTEM), QLocale.system())
            news = translator_for(language).translate(_NEXT_START.context, _NEXT_START.source)
            window.show_message(news or _NEXT_START.source)

    window.preferences.changed.connect(announce)
