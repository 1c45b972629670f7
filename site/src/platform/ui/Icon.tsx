const PATHS = {
  play: "M6 4l10 6-10 6z",
  pause: "M6.5 4v12M13.5 4v12",
  stop: "M5 5h10v10H5z",
  next: "M7.5 4l6 6-6 6",
  back: "M12.5 4l-6 6 6 6",
  reset: "M5 4v12M15 4l-6 6 6 6",
  down: "M5 8l5 5 5-5",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  check: "M4 10.5l4 4 8-9",
  menu: "M3 5h14M3 10h14M3 15h14",
  notebook: "M5 3h11v14H5zM3 7h4M3 13h4",
  leave: "M9 3H3v14h6M8 10h10M14 6l4 4-4 4",
  theme: "M16.5 11.8A7 7 0 1 1 8.2 3.5a6 6 0 0 0 8.3 8.3z",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the button around it needs words of its own. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
