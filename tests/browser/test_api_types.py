"""extension/shared/api/types.d.ts says what the backend's schema says."""

import json
import subprocess

from msgspec import inspect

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
SIMPLE = {
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}


def _typescript(kind, *, sent):
    """A msgspec type as a TypeScript one. A reply leaves out a field that holds its default, so that is never null."""
    match kind:
        case inspect.StructType(tag=None):
            fields = [
                f"{field.encode_name}{'' if field.required else '?'}: "
                f"Exclude<{_typescript(field.type, sent=sent)}, {'never' if sent or field.required else 'null'}>"
                for field in kind.fields
            ]
            return f"{{{'; '.join(fields)}}}"
        case inspect.StructType():
            return "object"  # the extension only hands blocks back
        case inspect.UnionType():
            return " | ".join(_typescript(member, sent=sent) for member in kind.types)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.VarTupleType():
            return f"({_typescript(kind.item_type, sent=sent)})[]"
        case inspect.TupleType():
            return f"[{', '.join(_typescript(item, sent=sent) for item in kind.item_types)}]"
    return SIMPLE[type(kind)]


def test_each_type_fits_the_schema_and_has_no_field_that_the_schema_lacks(tmp_path):
    lines = [f"import type * as api from {json.dumps(str(EXTENSION / 'shared/api/types.js'))};"]
    lines.append("declare function fits<Wide, Narrow extends Wide>(): void;")
    for name, struct in (SENT | RECEIVED).items():
        ours, theirs = f"api.{name}", _typescript(inspect.type_info(struct), sent=name in SENT)
        lines.append(f"fits<{theirs}, {ours}>();" if name in SENT else f"fits<{ours}, {theirs}>();")
        lines.append(f"fits<keyof {theirs}, keyof {ours}>();")
    check = tmp_path / "check.ts"
    check.write_text("\n".join(lines), encoding="utf-8")
    tsc = EXTENSION.parent / "node_modules/.bin/tsc"
    command = [tsc, "--noEmit", "--strict", "--lib", "es5", "--skipLibCheck", check]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "")
