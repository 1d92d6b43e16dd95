"""Write templates/schemas/ from the records. A test fails when they differ."""

import json
from pathlib import Path

from builder.source import games, records, term_files

SCHEMAS = {
    "book": records.BookRecord,
    "edition": records.EditionRecord,
    "formula": records.FormulaRecord,
    "term": term_files.TermFileRecord,
    "chapter": records.ChapterRecord,
    "position": records.PositionRecord,
    "game": games.GameFileRecord,
}


def schema_text(kind: str) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | SCHEMAS[kind].model_json_schema()
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    folder = Path(__file__).parent.parent / "templates" / "schemas"
    folder.mkdir(exist_ok=True)
    for kind in SCHEMAS:
        (folder / f"{kind}.json").write_text(schema_text(kind), encoding="utf-8")
