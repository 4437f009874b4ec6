import json

import pytest


@pytest.fixture
def corpus(tmp_path):
    """Writes records to a file, and gives its path."""

    def write(*records, name="corpus.jsonl"):
        path = tmp_path / name
        path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), "utf-8")
        return path

    return write
