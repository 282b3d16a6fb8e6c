"""Reading, merging and writing PO files. The same messages always give the same bytes."""

import re
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, pofile

from .dates import from_the_cldr

CONTEXT = "|"  # in a key: "animal|Fox"


def key(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}{CONTEXT}{english}" if message.context else english


def entries(catalogue: Catalog) -> dict[str, Message]:
    return {key(message): message for message in catalogue if message.id}


def forms(message: Message) -> list[str]:
    said = message.string or ""
    return [said] if isinstance(said, str) else list(said)


def is_translated(message: Message) -> bool:
    return all(forms(message)) and not message.fuzzy


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def as_text(catalogue: Catalog) -> str:
    written = BytesIO()
    pofile.write_po(written, catalogue, width=0, omit_header=True, include_lineno=False)
    header = {
        "Project-Id-Version": "Unno",
        "Language": catalogue.locale_identifier,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalogue.locale_identifier and catalogue.plural_forms,
    }
    lines = "".join(f'"{name}: {value}\\n"\n' for name, value in header.items() if value)
    # Babel takes "50% of" for a C format, which other tools would then insist on.
    body = re.sub(r"(?m)^#, python-format\n|, python-format", "", written.getvalue().decode())
    return f'msgid ""\nmsgstr ""\n{lines}\n{body.rstrip()}\n'


def write(path: Path, catalogue: Catalog) -> None:
    path.write_text(as_text(catalogue), "utf-8", newline="\n")


def merged(template: Catalog, old: Catalog) -> Catalog:
    """The template's messages, with what `old` says for those that are still the same."""
    new, known = Catalog(old.locale_identifier), entries(old)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    dates = from_the_cldr(str(old.locale_identifier))
    for name, wanted in entries(template).items():
        message = new[wanted.id] = wanted.clone()
        if (before := known.get(name)) and any(forms(before)):
            message.user_comments = before.user_comments
            translate(message, forms(before), new.num_plurals)
            if before.fuzzy or before.id != message.id:
                message.flags.add("fuzzy")
        else:
            translate(message, dates.get(name, ""), new.num_plurals)
    return new


def translate(message: Message, said: str | Sequence[str], plurals: int) -> None:
    """One string stands for every form."""
    if isinstance(said, str):
        said = [said] * plurals
    message.string = tuple(said) if message.pluralizable else said[0]
    message.flags.discard("fuzzy")


def as_json(catalogue: Catalog) -> Mapping[str, str | list[str]]:
    done = {name: each for name, each in entries(catalogue).items() if is_translated(each)}
    return {
        name: forms(each) if each.pluralizable else forms(each)[0] for name, each in done.items()
    }
