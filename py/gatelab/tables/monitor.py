"""What a serial monitor shows: `10:00:02.716 -> ` before each line, and readings with their names, `Temp:22.5`."""

import re

TIME = re.compile(r"(?<![^\r\n])(\d\d:\d\d:\d\d(?:\.\d+)?) -> ?")
READING = re.compile(r"([^\W\d]\w{0,30})(?: ?\([^()]{1,9}\))? ?[:=] ?([-+]?\d+(?:\.\d+)?|nan)(?![\d:]|[-/.,]\d)")
# A word may stand before several readings, as in `Acceleration X: 0.1, Y: 9.8`.
LINE = re.compile(rf"(?:[A-Za-z]+ (?=\w+ ?[:=].+[:=]))?(?:{READING.pattern})")
TUPLE = re.compile(r"(?<![^\r\n])[(\[]([-\d.]+(?:, [-\d.e]+)+)[)\]](?![^\r\n])")  # as MicroPython prints them
SAMPLE_CHARACTERS = 2_000


def as_table(text: str) -> str | None:
    """Tuples, or lines that name their readings, as lines of tabbed cells under any names. None for other text."""
    lines = [line for line in TIME.sub("", text[:SAMPLE_CHARACTERS]).splitlines() if line.strip()]
    if len(TUPLE.findall(text, 0, SAMPLE_CHARACTERS)) > max(4, 0.7 * len(lines)):
        return TUPLE.sub(lambda found: found[1].replace(", ", "\t"), text)
    found = [tuple(name for name, _ in READING.findall(line)) for line in lines if LINE.match(line)]
    names = max(found, key=found.count, default=())
    if len(lines) < 5 or found.count(names) < 0.7 * len(lines) or len(set(names)) < len(names):
        return None
    # A line with anything more, such as a date or an unnamed number, is left to be read as cells.
    if any(re.search(r"\d{2}", READING.sub("", line)) for line in lines[:-1] if LINE.match(line)):
        return None
    readings = (dict(READING.findall(line[0][:SAMPLE_CHARACTERS])) for line in re.finditer(r"[^\r\n]+", text))
    rows = ("\t".join(reading.get(name, "-") for name in names) for reading in readings if reading)
    return "\n".join(["\t".join(names), *rows])
