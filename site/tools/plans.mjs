// Turns site/teacher/*.plans.md into the periods that src/teacher/plans.ts describes. The teacher guide has the syntax.
import { renderParts } from "./prose.mjs";

const toHtml = (text) => renderParts(`::part only\n${text}`).only;

/** `first name=value other=a,b` */
function read(argument) {
  const [first, ...pairs] = argument.split(/\s+/);
  return { first, ...Object.fromEntries(pairs.map((pair) => pair.split("="))) };
}

export function renderPlans(source) {
  const [, ...pieces] = source.split(/^::([a-z]+) *(.*)$/m);
  const periods = [];
  while (pieces.length > 0) {
    const [command, argument, text] = pieces.splice(0, 3);
    const { first, plans, standards, to, press } = read(argument);
    const period = periods.at(-1);
    const stage = period?.stages.at(-1);
    if (command === "period") {
      const [, title, goal] = text.match(/^\s*# ([^\n]*)\n(.*)$/s);
      const lists = { plans: plans.split(","), standards: standards.split(",") };
      periods.push({ name: first, ...lists, title, goal: toHtml(goal), stages: [], after: "" });
    } else if (command === "stage") {
      const name = argument.slice(first.length).trim();
      period.stages.push({ name, minutes: Number(first), activity: toHtml(text), asks: [], explains: [] });
    } else if (command === "ask") stage.asks.push({ question: toHtml(text), link: first, to: to && Number(to), press });
    else if (command === "explain") {
      stage.explains.push({ html: toHtml(text), link: first, to: to && Number(to), before: stage.asks.length });
    } else if (command === "answer") stage.asks.at(-1).answer = toHtml(text);
    else if (command === "predict") stage.asks.push({ prediction: first });
    else if (command === "task") stage.task = { link: first, html: toHtml(text) };
    else if (command === "after") period.after = toHtml(text);
    else throw new Error(`Unknown directive ::${command}`);
  }
  return periods;
}
