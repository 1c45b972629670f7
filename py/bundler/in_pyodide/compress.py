"""Compress each file of a folder in place with Zstandard, which Python has only from 3.14. Arguments: folder, level."""

import sys
from pathlib import Path

from compression.zstd import CompressionParameter, compress  # type: ignore[import-not-found]

options = {CompressionParameter.compression_level: int(sys.argv[2]), CompressionParameter.checksum_flag: 1}
for file in Path(sys.argv[1]).iterdir():
    file.write_bytes(compress(file.read_bytes(), options=options))
