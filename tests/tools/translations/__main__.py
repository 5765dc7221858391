"""python -m tests.tools.translations: see docs/desktop.md."""

import argparse
import sys
from pathlib import Path

from qtboard.core.errors import InputError
from qtboard.core.files import MEGABYTE, read_text
from tests.tools.translations import catalogue, worksheet
from tests.tools.translations.catalogue import FOLDER, Catalogue


def main(arguments: list[str], folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser("python -m tests.tools.translations")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("update", help="bring every .ts file in step with the source, and compile it")
    missing = commands.add_parser("missing", help="list the strings that a language lacks")
    missing.add_argument("language", help="such as de")
    missing.add_argument("--all", action="store_true", help="list the translated strings too, for review")
    merge = commands.add_parser("merge", help="take answers to that list, and compile")
    merge.add_argument("language", help="such as de")
    merge.add_argument("files", type=Path, nargs="+", help="each line a tag and its translation")
    asked = parser.parse_args(arguments)
    keys = catalogue.extract()

    def load(language: str) -> Catalogue:
        path = folder / f"qtboard_{language}.ts"
        return catalogue.refreshed(catalogue.read(path) if path.exists() else {}, keys)

    def save(language: str, strings: Catalogue) -> None:
        catalogue.write(folder / f"qtboard_{language}.ts", strings, language)
        print(f"{language}: {sum(not text for text in strings.values())} of {len(strings)} strings are missing")

    refused = []
    if asked.command == "update":
        for path in sorted(folder.glob("qtboard_*.ts")):
            language = path.stem.removeprefix("qtboard_")
            save(language, load(language))
    elif asked.command == "missing":
        strings = load(asked.language)
        sheet = worksheet.questions(strings, (key for key in keys if asked.all or not strings[key]))
        sys.stdout.buffer.write(sheet.encode())
    else:
        strings = load(asked.language)
        try:
            refused = worksheet.merge(strings, "\n".join(read_text(file, 10 * MEGABYTE) for file in asked.files))
        except InputError as error:
            parser.error(str(error))
        save(asked.language, strings)
    sys.stderr.writelines(f"refused {line}\n" for line in refused)
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
