"""What a serial monitor shows: `10:00:02.716 -> ` before each line, and readings with their names, `Temp:22.5`."""

import re

TIME = re.compile(r"(?<![^\r\n])(\d\d:\d\d:\d\d(?:\.\d+)?) -> ?")
READING = re.compile(r"([^\W\d]\w{0,30})(?: ?\([^()]{1,9}\))? ?[:=] ?([-+]?\d+(?:\.\d+)?|nan)(?![\d:]|[-/.,]\d)")
SAMPLE_CHARACTERS = 2_000


def as_table(text: str) -> str | None:
    """Lines that name their readings as lines of tabbed cells under those names. None for any other text."""
    lines = [line for line in TIME.sub("", text[:SAMPLE_CHARACTERS]).splitlines() if line.strip()]
    found = [tuple(name for name, _ in READING.findall(line)) for line in lines if READING.match(line)]
    names = max(found, key=found.count, default=())
    if len(lines) < 5 or found.count(names) < 0.7 * len(lines) or len(set(names)) < len(names):
        return None
    # A line with anything more, such as a date or an unnamed number, is left to be read as cells.
    if any(re.search(r"\d{2}", READING.sub("", line)) for line in lines[:-1] if READING.match(line)):
        return None
    readings = (dict(READING.findall(line[0][:SAMPLE_CHARACTERS])) for line in re.finditer(r"[^\r\n]+", text))
    rows = ("\t".join(reading.get(name, "-") for name in names) for reading in readings if reading)
    return "\n".join(["\t".join(names), *rows])
