/** Copying and saving: a picture as PNG, a table as cells for a spreadsheet or a document. */
import { type Signal, useSignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { drawingImage, png } from "./chartImage";
import { download } from "./download";
import { t } from "./strings";
import "./chart.css";

type Export = {
  kind: "Picture" | "Table";
  title: string;
  clipboard(): Record<string, Blob | Promise<Blob>>;
  save(): void;
  /** For a chart's table: whether it is shown beneath the chart. */
  shown?: Signal<boolean>;
};

/** What the charts and tables inside a figure have put in its menu. */
export const Offers = createContext<Signal<{ current: Export }[]> | null>(null);

export function fileName(title: string, extension: string): string {
  const safe = title.replace(/[\\/:*?"<>|\s]+/g, " ").trim();
  return `${safe.slice(0, 60) || "gatelab"}.${extension}`;
}

export function pictureExport(title: string, draw: () => Promise<HTMLCanvasElement>): Export {
  return {
    kind: "Picture",
    title,
    clipboard: () => ({ "image/png": draw().then(png) }),
    save: async () => download(fileName(title, "png"), await png(await draw()), "image/png"),
  };
}

/** A spreadsheet must read a number as a number, and must not run a column's name as a formula. */
function cellText(cell: HTMLTableCellElement): string {
  const copy = cell.cloneNode(true) as Element;
  for (const extra of copy.querySelectorAll(".badge, .unseen, .field-problem")) extra.remove();
  const typed = cell.querySelector<HTMLInputElement>("input[type=text]")?.value;
  const text = (typed ?? copy.textContent ?? "").replace(/\s+/g, " ").trim();
  const plain = text.replaceAll("−", "-");
  if (/^[-+]?[\d,.]+(e[-+]?\d+)?%?$/.test(plain)) return plain;
  return /^[=+\-@]/.test(text) ? `'${text}` : text;
}

export function tableExport(title: string, table: () => HTMLTableElement): Export {
  const cells = () =>
    [...table().rows].map((row) =>
      [...row.cells].flatMap((cell) => [cellText(cell), ...Array(cell.colSpan - 1).fill("")]),
    );
  const delimited = (rows: string[][], separator: string) => {
    const quoted = (text: string) => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    return rows.map((row) => row.map(quoted).join(separator)).join("\r\n");
  };
  function clipboard() {
    const rows = cells();
    const bare = document.createElement("table");
    bare.setAttribute("border", "1");
    for (const row of rows) {
      const line = bare.insertRow();
      for (const text of row) line.insertCell().textContent = text;
    }
    const forms = { "text/plain": delimited(rows, "\t"), "text/html": bare.outerHTML };
    return Object.fromEntries(Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]));
  }
  // Without the byte order mark, Excel garbles Hangul.
  const save = () => download(fileName(title, "csv"), `\ufeff${delimited(cells(), ",")}\r\n`, "text/csv");
  return { kind: "Table", title, clipboard, save };
}

function ExportButtons({ of: { kind, title, clipboard, save, shown } }: { of: Export }) {
  const outcome = useSignal<"copied" | "blocked" | null>(null);
  async function copy() {
    try {
      await navigator.clipboard.write([new ClipboardItem(clipboard())]);
      outcome.value = "copied";
    } catch {
      outcome.value = "blocked";
    }
  }
  const forget = () => (outcome.value = null);
  return (
    <span class="exports">
      <span aria-live="polite">{outcome.value && t[outcome.value]()}</span>
      {shown && (
        <Button
          label={shown.value ? t.hide() : t.show()}
          class="quiet"
          aria-label={t.asTable({ title })}
          aria-expanded={shown.value}
          onClick={({ currentTarget }) => {
            shown.value = !shown.value;
            currentTarget.closest(".export-menu")?.removeAttribute("open");
          }}
        />
      )}
      <Button label={t.copy()} class="quiet" aria-label={t[`copy${kind}`]({ title })} onClick={copy} onBlur={forget} />
      <Button label={t.save()} class="quiet" aria-label={t[`save${kind}`]({ title })} onClick={save} />
    </span>
  );
}

/** Puts a picture or a table in its figure's menu. Outside a figure, the buttons stand here. */
export function Offer({ of }: { of: Export }) {
  const offers = useContext(Offers);
  const latest = useRef(of);
  latest.current = of;
  useLayoutEffect(() => {
    if (!offers) return;
    offers.value = [...offers.peek(), latest];
    return () => (offers.value = offers.peek().filter((offer) => offer !== latest));
  }, [offers]);
  return offers ? null : <ExportButtons of={of} />;
}

/** The drawings and plain tables in view, which make no offer themselves. */
function exportsWithin(holder: Element, fallback: string): Export[] {
  const things = holder.querySelectorAll<SVGSVGElement | HTMLTableElement>(
    "svg:not(.icon, .legend *, button *, svg *), table:not(.data-table *)",
  );
  return [...things].flatMap((thing) => {
    const { width, height } = thing.getBoundingClientRect();
    if (width < 60 || height < 24) return [];
    const named = thing.getAttribute("aria-label") ?? thing.querySelector("caption")?.textContent;
    const title =
      named ?? thing.closest(".plot")?.parentElement?.querySelector(".chart-title")?.textContent ?? fallback;
    if (thing instanceof HTMLTableElement) return tableExport(title, () => thing);
    return pictureExport(title, () => drawingImage(thing, title));
  });
}

/** A figure's one menu: its pictures, then its tables. With none, it is hidden. */
export function ExportMenu({ title }: { title: string }) {
  const offers = useContext(Offers)?.value ?? [];
  const found = useSignal<Export[]>([]);
  return (
    <details
      class="export-menu"
      data-offers={offers.length}
      onToggle={({ currentTarget: menu }) => {
        const holder = menu.closest(".figure");
        const all = menu.open && holder ? [...exportsWithin(holder, title), ...offers.map((one) => one.current)] : [];
        found.value = all.sort((a, b) => a.kind.localeCompare(b.kind));
      }}
    >
      <summary data-testid="figure-menu">{t.menu()}</summary>
      <ul>
        {found.value.map((item, index) => (
          <li key={index}>
            <span class="badge">{item.kind === "Table" ? t.table() : t.picture()}</span>
            <span class="export-title">{item.title}</span>
            <ExportButtons of={item} />
          </li>
        ))}
      </ul>
    </details>
  );
}
