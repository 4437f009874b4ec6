"""Writes small Word documents."""

import io
import zipfile

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts, style=None, properties=""):
    styled = f'<w:pStyle w:val="{style}"/>' if style else ""
    content = "".join(part if part.startswith("<") else run(part) for part in parts)
    return f"<w:p><w:pPr>{styled}{properties}</w:pPr>{content}</w:p>"


def style(identifier, name, inside=""):
    return f'<w:style w:styleId="{identifier}"><w:name w:val="{name}"/>{inside}</w:style>'


def document(*body):
    return f"<w:document {NAMESPACES}><w:body>{''.join(body)}</w:body></w:document>"


def word(*body, styles=""):
    return archive(
        {"word/document.xml": document(*body), "word/styles.xml": f"<w:styles {NAMESPACES}>{styles}</w:styles>"}
    )


def archive(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as file:
        for name, content in parts.items():
            file.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
