"""Writes the smallest workbooks that calamine opens, so that their tests run in Pyodide too."""

import datetime
import io
import zipfile

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def archive(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as out:
        for name, text in files.items():
            out.writestr(name, text, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _cell(place, value):
    if isinstance(value, datetime.datetime):
        days = (value - datetime.datetime(1899, 12, 30)) / datetime.timedelta(1)
        return f'<c r="{place}" s="1"><v>{days:.8f}</v></c>'
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
    return "" if value is None else f'<c r="{place}"><v>{value}</v></c>'


def sheet(rows, more_rows="", after=""):
    lines = (
        f'<row r="{line}">{"".join(_cell(f"{chr(65 + n)}{line}", value) for n, value in enumerate(row))}</row>'
        for line, row in enumerate(rows, 1)
    )
    return f"<worksheet {MAIN}><sheetData>{''.join(lines)}{more_rows}</sheetData>{after}</worksheet>"


def xlsx(**sheets):
    numbered = list(enumerate(sheets, 1))
    listing = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>' for n, name in numbered)
    links = "".join(
        f'<Relationship Id="s{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>' for n, _ in numbered
    )
    root = f'<Relationship Id="w" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    return archive(
        {
            "_rels/.rels": f"<Relationships>{root}</Relationships>",
            "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{listing}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
            **{f"xl/worksheets/sheet{n}.xml": sheets[name] for n, name in numbered},
        }
    )


def ods(rows, more_rows=""):
    cells = '<table:table-cell office:value-type="date" office:date-value="{}"/>'
    cells += '<table:table-cell office:value-type="float" office:value="{}"/>'
    body = "".join(f"<table:table-row>{cells.format(*row)}</table:table-row>" for row in rows) + more_rows
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:spreadsheet><table:table table:name="s">{body}</table:table></office:spreadsheet>',
        }
    )
