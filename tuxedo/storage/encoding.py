"""Turns a file's bytes into text, in whichever encoding an editor or a spreadsheet has saved it."""

import re

import chardet

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
_CODE_PAGES = "cp874 cp932 gb18030 cp949 big5 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257"
"""What Notepad and Excel write. Given every encoding, chardet would take a short file for a rare one."""


def encoding_of(data: bytes, code_pages: str = _CODE_PAGES) -> str:
    found = chardet.detect(data, include_encodings=f"{_UNICODE} {code_pages}".split(), compat_names=False)
    return found["encoding"] or "utf-8"


def to_text(data: bytes, code_pages: str = _CODE_PAGES) -> str:
    """The text with `\\n` for line endings, and without a byte order mark or a closing Ctrl-Z."""
    text = data.decode(encoding_of(data, code_pages), "replace")
    return re.sub("\r\n?", "\n", text.lstrip("\ufeffï»¿").rstrip("\x1a"))
