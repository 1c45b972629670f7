import type { Source } from "../python/hooks";
import { Breakdown } from "../python/parts";
import { ErrorNotice } from "./Figure";

/** A refusal is shown beside what caused it, not at the top of the figure. */
export const withoutRefusal = (source: Source): Source =>
  source.error instanceof Breakdown ? source : { ...source, error: undefined };
export const refusalOf = ({ error }: Source) =>
  error !== undefined && !(error instanceof Breakdown) && <ErrorNotice error={error} />;
