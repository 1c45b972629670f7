/** A chart as a picture for a report: on white whatever the theme, with its title and legend. */
import { type ChartProps, plotCanvas } from "./LineChart";
import { colour } from "./theme";

const [WIDTH, MARGIN, HEAD] = [960, 16, 64];

/** `build` runs under the light theme, so it can look colours up. */
export async function chartImage(build: () => ChartProps): Promise<HTMLCanvasElement> {
  const { dataset } = document.documentElement;
  const theme = dataset.theme;
  dataset.theme = "light";
  const props = { ...build(), height: 380 };
  const drawing = plotCanvas(props, WIDTH);
  const [ink, ...tones] = ["ink", ...props.lines.map((line) => line.tone)].map(colour);
  dataset.theme = theme;

  const plot = await drawing;
  const scale = plot.width / WIDTH;
  const canvas = document.createElement("canvas");
  canvas.width = (WIDTH + 2 * MARGIN) * scale;
  canvas.height = plot.height + (HEAD + MARGIN) * scale;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.drawImage(plot, MARGIN, HEAD, WIDTH, props.height);

  const family = getComputedStyle(document.body).fontFamily;
  pen.fillStyle = ink;
  pen.font = `bold 16px ${family}`;
  pen.fillText(props.title, MARGIN, 28, WIDTH);
  pen.font = `13px ${family}`;
  pen.lineWidth = 2.5;
  let left = MARGIN;
  props.lines.forEach(({ label, dash, dots }, index) => {
    pen.strokeStyle = tones[index];
    pen.setLineDash(dash ?? []);
    pen.stroke(new Path2D(dots ? `M${left + 11} 48a2 2 0 1 0 0-.1` : `M${left} 48h26`));
    pen.fillText(label, left + 32, 53);
    left += pen.measureText(label).width + 54;
  });
  return canvas;
}
