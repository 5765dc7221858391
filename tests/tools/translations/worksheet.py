"""A plain list of strings for a translator, and the answers to it. Each line is a tag, a space and a text."""

import hashlib
from collections.abc import Iterable

from tests.tools.translations.catalogue import Catalogue, Key
from tests.tools.translations.faults import fault


def tag(source: str) -> str:
    """A tag follows from its source alone, so answers still fit after the program has changed."""
    return hashlib.sha256(source.encode()).hexdigest()[:7]


def questions(catalogue: Catalogue, keys: Iterable[Key]) -> str:
    """List each source once, under the first context that has it, with any translation that it has so far."""
    contexts: dict[str, list[str]] = {}
    for key in keys:
        contexts.setdefault(key.source, []).append(key.context)
    known = {key.source: text for key, text in catalogue.items() if text}
    lines, heading = [], None
    for source, (first, *others) in contexts.items():
        if first != heading:
            heading = first
            lines.append(f"# {heading}")
        lines.append(f"{tag(source)} {_one_line(source)}")
        if others:
            lines.append(f"#   also in {', '.join(others)}")
        if source in known:
            lines.append(f"#   so far: {_one_line(known[source])}")
    return "".join(f"{line}\n" for line in lines)


def merge(catalogue: Catalogue, answers: str) -> list[str]:
    """Put the sound answers into the catalogue, and return what is wrong with the others.

    An answer is for every context of its source, unless its tag names one: "1a2b3c4@Menus". Those are applied last.
    """
    tagged: dict[str, list[Key]] = {}
    for key in catalogue:
        for name in (tag(key.source), f"{tag(key.source)}@{key.context}"):
            tagged.setdefault(name, []).append(key)
    lines = [line.split(maxsplit=1) for line in answers.splitlines() if line.strip() and not line.startswith("#")]
    refused = []
    for name, *rest in sorted(lines, key=lambda words: "@" in words[0]):
        text = "".join(rest).strip().replace("\\n", "\n")
        if name not in tagged:
            refused.append(f"{name}: no string has this tag")
            continue
        source = tagged[name][0].source
        if reason := fault(source, text) if text else "it is empty":
            refused.append(f"{name}: {reason}. The source is: {_one_line(source)}")
        else:
            # The spaces at either end are the source's, which a line cannot show.
            before, _, after = source.partition(source.strip())
            catalogue.update(dict.fromkeys(tagged[name], f"{before}{text}{after}"))
    return refused


def _one_line(text: str) -> str:
    return text.strip().replace("\n", "\\n")
