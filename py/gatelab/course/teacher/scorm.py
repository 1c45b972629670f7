"""Zips files into a SCORM 1.2 package with one SCO. The build runs this file too, without NumPy."""

import hashlib
import io
import re
import zipfile
from collections.abc import Mapping
from html import escape

MANIFEST = """\
<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lessons" identifierref="site">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="index.html">
{files}
    </resource>
  </resources>
</manifest>
"""
LONGEST_TITLE = 200  # the schema's limit
NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def clean_title(title: str) -> str:
    return NOT_XML.sub(" ", title).strip()[:LONGEST_TITLE] or "Gate Lab"


def package(files: Mapping[str, bytes], title: str) -> bytes:
    """`files` must hold `index.html`. The same files give the same bytes, and the same title the same identifier."""
    title = clean_title(title)
    manifest = MANIFEST.format(
        identifier=f"gatelab-{hashlib.sha256(title.encode()).hexdigest()[:8]}",
        title=escape(title),
        files="\n".join(f'      <file href="{escape(name)}"/>' for name in files),
    )
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in {"imsmanifest.xml": manifest.encode(), **files}.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, not now
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            opened.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
