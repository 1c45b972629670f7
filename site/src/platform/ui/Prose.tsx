import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Offer, tableExport } from "./exports";

/** A passage that the build made from Markdown. Each of its tables can be copied or saved. */
export function Prose({ html }: { html: string }) {
  const passage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const hosts = [...(passage.current?.querySelectorAll("table") ?? [])].map((table) => {
      const host = Object.assign(document.createElement("div"), { className: "prose-exports" });
      const title = [...table.rows[0].cells].map((cell) => cell.textContent).join(" · ");
      (table.closest(".scrolls") ?? table).after(host);
      render(<Offer of={tableExport(title, () => table)} />, host);
      return host;
    });
    return () => {
      for (const host of hosts) render(null, host);
    };
  }, [html]);
  return <div ref={passage} class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
