/** A chart or a drawing as a picture for a report: on white whatever the theme, with its title and legend. */
import uPlot from "uplot";
import type { LegendEntry } from "./Legend";
import { type ChartProps, plotData, plotOptions } from "./plotOptions";
import { colour } from "./theme";

const [WIDTH, HEIGHT, MARGIN, ROW, ZOOM] = [700, 280, 12, 22, 2];
const PAINT = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin
  opacity color display visibility paint-order font-family font-size font-style font-weight text-anchor
  dominant-baseline baseline-shift transform transform-origin transform-box r rx`.split(/\s+/);

function inLightTheme<T>(look: () => T): T {
  const { dataset, classList } = document.documentElement;
  const theme = dataset.theme;
  classList.add("being-pictured");
  dataset.theme = "light";
  const seen = look();
  dataset.theme = theme;
  colour("ink"); // applies the page's own theme again while transitions are still off
  classList.remove("being-pictured");
  return seen;
}

type Framed = { title: string; legend?: LegendEntry[]; width: number; height: number };

function framed(drawing: CanvasImageSource, { title, legend = [], width, height }: Framed): HTMLCanvasElement {
  const [ink, ...tones] = inLightTheme(() => ["ink", ...legend.map((entry) => entry.tone)].map(colour));
  const family = getComputedStyle(document.body).fontFamily;
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.font = `12px ${family}`;
  let [left, top] = [MARGIN, MARGIN + ROW];
  const places = legend.map(({ label }) => {
    const room = pen.measureText(label).width + 48;
    if (left > MARGIN && left + room > width + MARGIN) [left, top] = [MARGIN, top + ROW];
    left += room;
    return [left - room, top + ROW / 2];
  });
  const head = top + (legend.length > 0 ? ROW : 0);

  canvas.width = (width + 2 * MARGIN) * ZOOM;
  canvas.height = (head + height + MARGIN) * ZOOM;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(ZOOM, ZOOM);
  pen.drawImage(drawing, MARGIN, head, width, height);
  Object.assign(pen, { fillStyle: ink, font: `bold 14px ${family}`, textBaseline: "middle", lineWidth: 2.5 });
  pen.fillText(title, MARGIN, MARGIN + ROW / 2, width);
  pen.font = `12px ${family}`;
  legend.forEach(({ label, dash, dots }, index) => {
    const [x, y] = places[index];
    pen.strokeStyle = tones[index];
    pen.setLineDash(dash ?? []);
    pen.stroke(new Path2D(dots ? `M${x + 11} ${y}a1.5 1.5 0 1 0 0-.1` : `M${x} ${y}h26`));
    pen.fillText(label, x + 32, y);
  });
  return canvas;
}

export async function chartImage(chart: ChartProps): Promise<HTMLCanvasElement> {
  const props = { ...chart, height: HEIGHT };
  const options = inLightTheme(() => plotOptions(() => props, WIDTH, ZOOM));
  const plot = await new Promise<uPlot>((ready) => {
    const hooks = { ...options.hooks, ready: [ready] };
    new uPlot({ ...options, hooks }, plotData(props), document.createElement("div"));
  });
  const picture = framed(plot.ctx.canvas, { title: chart.title, legend: chart.lines, width: WIDTH, height: HEIGHT });
  plot.destroy();
  return picture;
}

/** A picture has no style sheet, so each element takes its computed paint along. */
function painted(original: Element): Element {
  const copy = original.cloneNode(true) as Element;
  const copies = [...copy.querySelectorAll<SVGElement>("*")];
  original.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of PAINT) {
      const value = style.getPropertyValue(name);
      if (name !== "transform" || value !== "none") copies[index].style.setProperty(name, value);
    }
  });
  return copy;
}

export async function drawingImage(svg: SVGSVGElement, title: string): Promise<HTMLCanvasElement> {
  const { width, height } = svg.getBoundingClientRect();
  const copy = inLightTheme(() => painted(svg));
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return framed(image, { title, width, height });
}

export const png = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new RangeError("toBlob")))));
