import { Letter, type Term, Word } from "../../figures/stepper/Equation";
import { brief } from "../../platform/ui/format";

export function letter(name: string, value: number, tone = "h", show?: Term["show"]): Term {
  return { symbols: <Letter name={name} />, value, part: name, tone, show };
}

export function word(name: string, value: number, tone = "h"): Term {
  return { symbols: <Word>{name}</Word>, value, part: name, tone, show: brief };
}
