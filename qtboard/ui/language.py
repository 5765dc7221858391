"""The language that the window speaks, and the locale of its numbers."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qtboard.folders import shipped

PREFERENCE, SYSTEM = "language", "system"
SOURCE = "en"


def languages() -> list[str]:
    """Return the codes of the languages on offer."""
    files = shipped("translations").glob("qtboard_*.qm")
    return [SOURCE, *sorted(file.stem.removeprefix("qtboard_") for file in files)]


def own_name(language: str) -> str:
    """Return a language's name in that language. Qt's names for two of them carry a country."""
    return {"en": "English", "es": "Español"}.get(language) or QLocale(language).nativeLanguageName().capitalize()


def resolve(choice: str, system: QLocale) -> tuple[str, QLocale]:
    """Return the language for a preference, and the locale to go with it."""
    offered = languages()
    if choice not in offered:
        liked = (tag.split("-")[0] for tag in system.uiLanguages())
        return next((code for code in liked if code in offered), SOURCE), system
    spoken = QLocale(choice).language()
    # English in Germany keeps the decimal comma. Where Qt knows no such pair, it takes the language's home.
    return choice, system if spoken == system.language() else QLocale(spoken, system.territory())


def translator_for(language: str) -> QTranslator:
    """Return qtboard's own strings in a language. For English it is empty."""
    translator = QTranslator()
    translator.load(str(shipped("translations", f"qtboard_{language}.qm")))
    return translator


def apply_language(choice: str) -> None:
    """Use a language for every widget made from now on, Qt's own dialogs included."""
    app = QCoreApplication.instance()
    assert app
    language, locale = resolve(choice, QLocale.system())
    QLocale.setDefault(locale)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    if language != SOURCE:
        qts = QTranslator()
        qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        for translator in (qts, translator_for(language)):
            translator.setParent(app)
            app.installTranslator(translator)
