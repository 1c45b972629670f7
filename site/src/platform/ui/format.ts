/** Numbers as the page shows them, with a real minus sign and never a "−0". */

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat("en", options);
  formats.set(key, formatter);
  const text = formatter.format(value);
  return (/[1-9]/.test(text) ? text : text.replace("-", "")).replaceAll("-", "−").replace("E", "e");
}

const decimals = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const fixed = (value: number, digits = 2): string => format(value, decimals(digits));

export const tenths = (value: number): string => fixed(value, 1);

/** A share from 0 to 1. */
export const percent = (share: number, digits = 0): string => format(share, { style: "percent", ...decimals(digits) });

/** A number of any size, to about `digits` significant digits. */
export function brief(value: number, digits = 3): string {
  const size = Math.abs(value);
  const rounded = { maximumSignificantDigits: digits };
  if (size !== 0 && (size < 1e-3 || size >= 1e9)) return format(value, { ...rounded, notation: "scientific" });
  return format(value, size >= 10 ** digits ? decimals(0) : rounded);
}
