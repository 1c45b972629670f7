import type { Layout } from "./Sheet";
import "./word.css";

/** What a press on a word's card does. */
type Action = { pressed?: boolean; run(): void };

/** Props that make a group of shapes a word's card, and with an action a button too. */
export function wordCard(starred?: boolean, action?: Action) {
  const press = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    action?.run();
  };
  const button = action && {
    role: "button" as const,
    tabindex: 0,
    "aria-pressed": action.pressed,
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => [" ", "Enter"].includes(event.key) && press(event),
  };
  return { class: starred ? "word-card starred" : "word-card", ...button };
}

/** Half of a word's card, across the lanes. */
export const wordReach = ({ upright }: Layout): number => (upright ? 44 : 25);

type Props = {
  layout: Layout<"word">;
  word: string;
  number: string;
  starred?: boolean;
  action?: Action & { label: string };
};

/** A word of a sheet, and the number that stands for it. */
export function Word({ layout, word, number, starred, action }: Props) {
  const [width, height] = layout.upright ? [88, 44] : [Math.min(layout.pitch - 14, 104), 50];
  return (
    <g transform={`translate(${layout.at(0, layout.lanes.word)})`} {...wordCard(starred, action)}>
      {action && <title>{action.label}</title>}
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="9" />
      <text y="-3" font-weight="700">
        {word}
      </text>
      <text class="net-caption" y="16">
        {number}
      </text>
      {action && <path class="word-swap" transform={`translate(${width / 2 - 19} 8)`} d="M0 1h11l-3-3M11 6H0l3 3" />}
      <text class="tone-warning" x={12 - width / 2} y="16" font-size="0.9em">
        {starred && "★"}
      </text>
    </g>
  );
}
