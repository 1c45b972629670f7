/** Gradients run from 1e−100 to 1e+10, so they are worded with powers of ten, as students write them. */
import { brief, percent } from "../../platform/ui/format";

const raised = (exponent: string) => exponent.replace("−", "⁻").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);

export const size = (value: number, digits = 2): string =>
  brief(value, digits).replace(/(.*)e(.*)/, (_, lead, power) => `${lead === "1" ? "" : `${lead}×`}10${raised(power)}`);

export const LEAST_SHARE = 1e-4;

export const share = (value: number): string =>
  value < LEAST_SHARE && value > 0 ? "< 0.01%" : percent(value, value >= 0.1 ? 0 : value >= 0.001 ? 1 : 2);
