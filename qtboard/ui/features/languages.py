"""The choice of language."""

from PySide6.QtCore import QLocale

from qtboard.phrases import phrase
from qtboard.ui.language import PREFERENCE, SOURCE, SYSTEM, languages, own_name, resolve, translator_for
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

_NEXT_START = phrase("Languages", "qtboard will be in this language the next time it starts.")


def add_language_menu(window: MainWindow) -> None:
    say = window.voice.say
    options = {SYSTEM: say(phrase("Languages", "As the &System"))}
    for code in languages():
        made = phrase("Languages", "{language} (model-translated)").format(language=own_name(code))
        options[code] = own_name(code) if code == SOURCE else say(made)
    window.menus.add_choice(Menu.VIEW, 30, say(phrase("Languages", "La&nguage")), PREFERENCE, SYSTEM, options)

    def announce(key: str) -> None:
        if key == PREFERENCE:
            # In the new language, since the user may not read the present one.
            language, _ = resolve(window.preferences.get(PREFERENCE, SYSTEM), QLocale.system())
            news = translator_for(language).translate(_NEXT_START.context, _NEXT_START.source)
            window.tell(news or _NEXT_START.source)

    window.preferences.changed.connect(announce)
