"""Worksheets as the browser writes them."""

import hashlib
import json


def pin(number, document, page="", **fields):
    return {"id": f"p{number}", "view": {"page": page, "document": document}, **fields}


def packed_worksheet(pins, files=(), **fields):
    """`files` are the bytes of the data that the pins are on."""
    header = {
        "format": "regression-explorer",
        "version": 2,
        "page": "worksheet",
        "worksheet": {"id": "w1", "title": "Week 3", "pins": pins, **fields},
        "files": [{"hash": hashlib.sha256(file).hexdigest(), "size": len(file)} for file in files],
    }
    return b"".join([json.dumps(header, separators=(",", ":")).encode(), b"\n", *files])
