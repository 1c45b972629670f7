/** A report as a Word file. It keeps to plain paragraphs, inline pictures and tables of fixed widths, for 한글's sake. */
import type { IParagraphOptions, IRunOptions } from "docx";
import { Document, Footer, ImageRun, Packer, PageNumber, Paragraph, Table, TableCell, TableRow, TextRun } from "docx";
import type { Report } from "../../generated/labs";
import type { Pictures } from "./ReportView";
import type { Block } from "./report";

// Lengths are in twentieths of a point, and type sizes in half points.
const [A4_WIDTH, A4_HEIGHT, MARGIN] = [11906, 16838, 1304];
const TEXT_WIDTH = A4_WIDTH - 2 * MARGIN;
const TWIPS_PER_PIXEL = 15;
const FONT = "맑은 고딕";
const ASIDE = { color: "5A6170", size: 18 };
const TIGHT = { spacing: { after: 0 } };
const RULE = { style: "single", size: 4, color: "BFC2C9" } as const;
const INDENT = { paragraph: { indent: { left: 280, hanging: 280 } } };
const BULLETS = { reference: "sentences", levels: [{ level: 0, format: "bullet" as const, text: "•", style: INDENT }] };

/** XML cannot hold most control characters, and a pasted one would make the whole file unreadable. */
const legal = (text: string) => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "");

const paragraph = (text: string, options: IParagraphOptions = {}, run: IRunOptions = {}) =>
  new Paragraph({ ...options, children: [new TextRun({ ...run, text: legal(text) })] });
const aside = (text: string) => paragraph(text, {}, ASIDE);

/** Each column gets room by its longest cell, Hangul counting double. */
function columnWidths(rows: string[][]): number[] {
  const size = (text = "") => Math.min(text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0), 44) + 4;
  const sizes = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => size(row[column]))));
  const total = sizes.reduce((sum, each) => sum + each, 0);
  return sizes.map((each) => Math.floor((TEXT_WIDTH * each) / total));
}

function table(texts: string[][], headed: boolean, marked?: number): (Table | Paragraph)[] {
  const widths = columnWidths(texts);
  const cell = (text: string, row: number, column: number) => {
    const heading = headed ? row === 0 : column === 0;
    const alignment = headed && column > 0 ? "right" : "left";
    const [keepNext, bold] = [headed && row < texts.length - 1, heading || row - 1 === marked];
    return new TableCell({
      width: { size: widths[column], type: "dxa" },
      shading: heading ? { type: "clear", color: "auto", fill: "F4F3EF" } : undefined,
      children: [paragraph(text, { ...TIGHT, alignment, keepNext }, { size: 18, bold })],
    });
  };
  const rows = texts.map((cells, row) => {
    const children = cells.map((text, column) => cell(text, row, column));
    return new TableRow({ cantSplit: true, tableHeader: (headed && row === 0) || undefined, children });
  });
  const made = new Table({
    layout: "fixed",
    width: { size: TEXT_WIDTH, type: "dxa" },
    columnWidths: widths,
    margins: { top: 40, bottom: 40, left: 90, right: 90 },
    borders: { top: RULE, bottom: RULE, left: RULE, right: RULE, insideHorizontal: RULE, insideVertical: RULE },
    rows,
  });
  return [made, paragraph("", TIGHT)];
}

function parts(block: Block, pictures: Pictures): (Table | Paragraph)[] {
  const subheading = (text: string) => paragraph(text, { heading: "Heading2", keepNext: true });
  switch (block.kind) {
    case "chart": {
      const picture = pictures.get(block);
      if (!picture) return [];
      const width = Math.floor(TEXT_WIDTH / TWIPS_PER_PIXEL);
      const transformation = { width, height: Math.round((width * picture.height) / picture.width) };
      const altText = { name: legal(block.title), description: legal(block.title) };
      return [new Paragraph({ children: [new ImageRun({ type: "png", data: picture.url, transformation, altText })] })];
    }
    case "facts":
      return block.rows.length > 0 ? table(block.rows, false) : [];
    case "table":
      return [
        paragraph(block.title, { keepNext: true, spacing: { before: 120, after: 60 } }, { bold: true, size: 19 }),
        ...table([block.head, ...block.rows], true, block.marked),
      ];
    case "sentences":
      return block.sentences.map((text) => paragraph(text, { numbering: { reference: BULLETS.reference, level: 0 } }));
    case "code": {
      const lines = block.code.split("\n").map((line) => paragraph(line, TIGHT, { font: "Consolas", size: 18 }));
      return [subheading(block.title), ...lines];
    }
    case "written": {
      const blank = block.text.trim() === "";
      if (blank && block.optional) return [];
      const lines = blank
        ? [aside(`[${block.prompt}]`), paragraph("")]
        : block.text.split("\n").map((line) => paragraph(line));
      return [subheading(block.label), ...lines, ...(block.remark ? [aside(block.remark)] : [])];
    }
  }
}

export function wordFile(report: Report, pictures: Pictures): Promise<Blob> {
  const font = { ascii: FONT, hAnsi: FONT, eastAsia: FONT, cs: FONT };
  const heading = (size: number, before: number) => ({
    run: { font, size, bold: true, color: "1D2330" },
    paragraph: { spacing: { before, after: 100 } },
  });
  const document = {
    run: { font, size: 20, language: { value: "en-GB", eastAsia: "ko-KR" } },
    paragraph: { spacing: { after: 80, line: 252, lineRule: "auto" as const } },
  };
  const styles = {
    default: { document, title: heading(36, 0), heading1: heading(26, 360), heading2: heading(21, 180) },
  };
  const children = [
    paragraph(report.title, { heading: "Title" }),
    aside(report.byline),
    ...report.sections.flatMap(({ heading, blocks }, index) => [
      paragraph(`${index + 1}. ${heading}`, { heading: "Heading1", keepNext: true, border: { bottom: RULE } }),
      ...blocks.flatMap((block) => parts(block, pictures)),
    ]),
  ];
  const margin = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN };
  const pageNumber = new TextRun({ ...ASIDE, children: [PageNumber.CURRENT] });
  const section = {
    properties: { page: { size: { width: A4_WIDTH, height: A4_HEIGHT }, margin } },
    footers: { default: new Footer({ children: [new Paragraph({ alignment: "center", children: [pageNumber] })] }) },
    children,
  };
  const about = { title: legal(report.title), creator: "Gate Lab" };
  return Packer.toBlob(new Document({ ...about, numbering: { config: [BULLETS] }, styles, sections: [section] }));
}
