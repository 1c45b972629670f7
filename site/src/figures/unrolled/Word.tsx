import type { Layout } from "./Sheet";

type Props = {
  layout: Layout<"word">;
  along?: number;
  word: string;
  /** The number that stands for it. */
  number: string;
  starred?: boolean;
  /** What a press does, if anything. */
  action?: { label: string; pressed?: boolean; run(): void };
};

/** Half of a word's card, across the lanes. */
export const wordReach = ({ upright }: Layout): number => (upright ? 44 : 25);

export function Word({ layout, along = 0, word, number, starred, action }: Props) {
  const [x, y] = layout.at(along, layout.lanes.word);
  const [width, height] = layout.upright ? [88, 44] : [Math.min(layout.pitch - 14, 104), 50];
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
  return (
    <g class={starred ? "sheet-word starred" : "sheet-word"} transform={`translate(${x} ${y})`} {...button}>
      {action && <title>{action.label}</title>}
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="9" />
      <text y="-3">{word}</text>
      <text class="sheet-number" y="16">
        {number}
      </text>
      {action && <path class="sheet-swap" transform={`translate(${width / 2 - 19} 8)`} d="M0 1h11l-3-3M11 6H0l3 3" />}
      {starred && (
        <text class="sheet-star" x={12 - width / 2} y="16">
          ★
        </text>
      )}
    </g>
  );
}
