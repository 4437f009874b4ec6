"""extension/shared/api/types.d.ts says what the backend's schema says."""

import json
import subprocess
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from msgspec import Struct, structs

from skimlight import document
from skimlight.digests import records
from skimlight.jobs.digest import Category, DigestJob
from skimlight.jobs.rewrite import RewriteJob
from skimlight.jobs.single import SummaryJob, TextJob
from skimlight.rewriting.abstract import Rewrite
from tests.browser.harness import EXTENSION

SENT = {
    "Source": document.Document,
    "Category": Category,
    'Routes["text"]["request"]': TextJob,
    'Routes["summary"]["request"]': SummaryJob,
    'Routes["digest"]["request"]': DigestJob,
    'Routes["rewrite"]["request"]': RewriteJob,
}
RECEIVED = {
    **{name: getattr(document, name) for name in ("Notice", "Sentence", "Entry", "Search", "Card", "Size", "Summary")},
    **{name: getattr(records, name) for name in ("Digest", "Topic", "Mention")},
    "DigestDocument": records.Result,
    "Rewrite": Rewrite,
    'Routes["text"]["reply"]': document.MainText,
}
SIMPLE = {str: "string", bytes: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
# The extension only hands blocks back, and a digest's documents are checked one by one.
SIMPLE |= {document.Page: "object", document.Block: "object", Any: "unknown"}


def _typescript(kind, *, sent):
    """A Python type as a TypeScript one. A reply leaves out a field that holds its default, so that is never null."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in SIMPLE:
        return SIMPLE[kind]
    if origin is None and issubclass(kind, Struct):
        fields = [
            f"{field.name}{'' if field.required else '?'}: "
            f"Exclude<{_typescript(field.type, sent=sent)}, {'never' if sent or field.required else 'null'}>"
            for field in structs.fields(kind)
        ]
        return f"{{{'; '.join(fields)}}}"
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin is Annotated:
        return _typescript(arguments[0], sent=sent)
    members = [_typescript(argument, sent=sent) for argument in arguments if argument is not ...]
    if origin is tuple:
        return f"({members[0]})[]" if ... in arguments else f"[{', '.join(members)}]"
    return " | ".join(members)


def test_each_type_fits_the_schema_and_has_no_field_that_the_schema_lacks(tmp_path):
    lines = [f"import type * as api from {json.dumps(str(EXTENSION / 'shared/api/types.js'))};"]
    lines.append("declare function fits<Wide, Narrow extends Wide>(): void;")
    for name, struct in (SENT | RECEIVED).items():
        ours, theirs = f"api.{name}", _typescript(struct, sent=name in SENT)
        lines.append(f"fits<{theirs}, {ours}>();" if name in SENT else f"fits<{ours}, {theirs}>();")
        lines.append(f"fits<keyof {theirs}, keyof {ours}>();")
    check = tmp_path / "check.ts"
    check.write_text("\n".join(lines), encoding="utf-8")
    tsc = EXTENSION.parent / "node_modules/.bin/tsc"
    command = [tsc, "--noEmit", "--strict", "--lib", "es5", "--skipLibCheck", check]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "")
