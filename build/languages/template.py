"""Finds every `Message` in the source, with what a translator needs to know about it."""

import ast
import tokenize
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from babel.messages import Catalog


class SourceError(Exception):
    pass


def extract(folder: Path) -> Catalog:
    template = Catalog(project="Unno", fuzzy=False)
    for path in sorted(folder.rglob("*.py")):
        file, source = path.relative_to(folder).as_posix(), path.read_text("utf-8")
        remarks = _Remarks(source)
        for statement in ast.parse(source).body:
            if isinstance(statement, ast.ClassDef) and statement.name == "Message":
                continue
            for call, name in _calls(statement, ""):
                english, plural, context = _arguments(call, file)
                # English may have one form where Russian needs three.
                plural = plural or (english if "{count}" in english else "")
                key = (english, plural) if plural else english
                if (known := template.get(english, context or None)) and known.id != key:
                    raise SourceError(f"{file}:{call.lineno}: {english!r} has two plurals")
                notes = list(filter(None, [name, *remarks.about(statement, call)]))
                # Without a line number, which would change with every edit.
                template.add(key, None, [(file, 0)], auto_comments=notes, context=context or None)
    return template


def _calls(node: ast.AST, name: str) -> Iterator[tuple[ast.Call, str]]:
    """Each with the name and the keys under which the code keeps it."""
    match node:
        case ast.Call(ast.Name("Message")):
            yield node, name
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            for target, value in zip(targets, values, strict=True):
                yield from _calls(value, ast.unparse(target).lstrip("_"))
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            yield from _calls(value, ast.unparse(target).lstrip("_"))
        case ast.Dict(keys, values):
            for key, value in zip(keys, values, strict=True):
                yield from _calls(key, name) if key else ()
                yield from _calls(value, f"{name}[{ast.unparse(key)}]" if key else name)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _calls(child, name)


def _arguments(call: ast.Call, file: str) -> list[str]:
    fields = ("english", "plural", "context")
    given = dict(zip(fields, call.args, strict=False))
    given |= {each.arg or "": each.value for each in call.keywords}
    try:
        return [ast.literal_eval(given[field]) if field in given else "" for field in fields]
    except ValueError:
        raise SourceError(f"{file}:{call.lineno}: a Message must be written out in full") from None


class _Remarks:
    """The comments of a file that are meant for people."""

    def __init__(self, source: str) -> None:
        self._alone: dict[int, str] = {}
        self._trailing: dict[int, str] = {}
        for token in tokenize.generate_tokens(StringIO(source).readline):
            text = token.string.lstrip("# ")
            if token.type == tokenize.COMMENT and not text.startswith(("fmt:", "noqa", "type:")):
                is_alone = token.line.lstrip().startswith("#")
                (self._alone if is_alone else self._trailing)[token.start[0]] = text

    def about(self, statement: ast.stmt, call: ast.Call) -> Iterator[str]:
        """Those above and beside the statement's first line, and the message's own."""
        for line in sorted({statement.lineno, call.lineno}):
            first = line
            while first - 1 in self._alone:
                first -= 1
            yield " ".join(self._alone[above] for above in range(first, line))
            yield self._trailing.get(line, "")
