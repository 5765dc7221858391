"""Loads the window's translation, and sets the locale for numbers."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qtboard.core.folders import shipped

LANGUAGE_PREFERENCE, SYSTEM = "language", "system"
SOURCE_LANGUAGE = "en"


def languages() -> list[str]:
    """Return the codes of the available languages."""
    files = shipped("translations").glob("qtboard_*.qm")
    return [SOURCE_LANGUAGE, *sorted(file.stem.removeprefix("qtboard_") for file in files)]


def native_name(language: str) -> str:
    """Return a language's name in that language. Qt's names for English and Spanish would include a country."""
    return {"en": "English", "es": "Español"}.get(language) or QLocale(language).nativeLanguageName().capitalize()


def resolve_language(choice: str, system: QLocale) -> tuple[str, QLocale]:
    """Return the language code and the locale for a language preference."""
    offered = languages()
    if choice not in offered:
        liked = (tag.split("-")[0] for tag in system.uiLanguages())
        return next((code for code in liked if code in offered), SOURCE_LANGUAGE), system
    spoken = QLocale(choice).language()
    # English in Germany keeps the decimal comma. Where Qt knows no such pair, it takes the language's home.
    return choice, system if spoken == system.language() else QLocale(spoken, system.territory())


def translator_for(language: str) -> QTranslator:
    """Return a QTranslator of qtboard's own strings. For English it is empty."""
    translator = QTranslator()
    translator.load(str(shipped("translations", f"qtboard_{language}.qm")))
    return translator


def apply_language(choice: str) -> None:
    """Install a language for all widgets created from now on, including Qt's own dialogs."""
    app = QCoreApplication.instance()
    assert app
    language, locale = resolve_language(choice, QLocale.system())
    QLocale.setDefault(locale)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    if language != SOURCE_LANGUAGE:
        qts = QTranslator()
        qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        for translator in (qts, translator_for(language)):
            translator.setParent(app)
            app.installTranslator(translator)
