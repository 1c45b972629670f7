/** A report as a Word file. It keeps to plain paragraphs, inline pictures and tables of fixed widths, for 한글's sake. */
import {
  AlignmentType,
  BorderStyle,
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  type IParagraphOptions,
  type IRunOptions,
  LevelFormat,
  LineRuleType,
  Packer,
  PageNumber,
  Paragraph,
  ShadingType,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import type { Report } from "../../generated/labs";
import type { Pictures } from "./ReportView";
import type { Block } from "./report";

// Lengths are in twentieths of a point, and type sizes in half points.
const [A4_WIDTH, A4_HEIGHT, MARGIN] = [11906, 16838, 1304];
const TEXT_WIDTH = A4_WIDTH - 2 * MARGIN;
const TWIPS_PER_PIXEL = 15;
const FONT = "맑은 고딕";
const ASIDE = { color: "5A6170", size: 18 };
const RULE = { style: BorderStyle.SINGLE, size: 4, color: "BFC2C9" };
const BULLET = {
  level: 0,
  format: LevelFormat.BULLET,
  text: "•",
  style: { paragraph: { indent: { left: 280, hanging: 280 } } },
};

/** XML cannot hold most control characters, and a pasted one would make the whole file unreadable. */
const legal = (text: string) => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "");

const paragraph = (text: string, options: IParagraphOptions = {}, run: IRunOptions = {}) =>
  new Paragraph({ ...options, children: [new TextRun({ ...run, text: legal(text) })] });

/** Each column gets room by its longest cell, Hangul counting double. */
function columnWidths(rows: string[][]): number[] {
  const size = (text = "") => Math.min(text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0), 44) + 4;
  const sizes = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => size(row[column]))));
  const total = sizes.reduce((sum, each) => sum + each, 0);
  return sizes.map((each) => Math.floor((TEXT_WIDTH * each) / total));
}

function table(rows: string[][], headed: boolean, marked?: number): (Table | Paragraph)[] {
  const widths = columnWidths(rows);
  const cell = (text: string, row: number, column: number) => {
    const heading = headed ? row === 0 : column === 0;
    const alignment = headed && column > 0 ? AlignmentType.RIGHT : AlignmentType.LEFT;
    const keepNext = headed && row < rows.length - 1;
    return new TableCell({
      width: { size: widths[column], type: WidthType.DXA },
      shading: heading ? { type: ShadingType.CLEAR, color: "auto", fill: "F4F3EF" } : undefined,
      children: [
        paragraph(
          text,
          { alignment, keepNext, spacing: { after: 0 } },
          { size: 18, bold: heading || row - 1 === marked },
        ),
      ],
    });
  };
  const made = new Table({
    layout: TableLayoutType.FIXED,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: widths,
    margins: { top: 40, bottom: 40, left: 90, right: 90 },
    borders: { top: RULE, bottom: RULE, left: RULE, right: RULE, insideHorizontal: RULE, insideVertical: RULE },
    rows: rows.map(
      (cells, row) =>
        new TableRow({
          cantSplit: true,
          tableHeader: (headed && row === 0) || undefined,
          children: cells.map((text, column) => cell(text, row, column)),
        }),
    ),
  });
  return [made, paragraph("", { spacing: { after: 0 } })];
}

function parts(block: Block, pictures: Pictures): (Table | Paragraph)[] {
  switch (block.kind) {
    case "chart": {
      const picture = pictures.get(block);
      if (!picture) return [];
      const width = Math.floor(TEXT_WIDTH / TWIPS_PER_PIXEL);
      const transformation = { width, height: Math.round((width * picture.height) / picture.width) };
      const name = legal(block.title);
      const image = new ImageRun({
        type: "png",
        data: picture.url,
        transformation,
        altText: { name, description: name },
      });
      return [new Paragraph({ children: [image] })];
    }
    case "facts":
      return block.rows.length > 0 ? table(block.rows, false) : [];
    case "table":
      return [
        paragraph(block.title, { keepNext: true, spacing: { before: 120, after: 60 } }, { bold: true, size: 19 }),
        ...table([block.head, ...block.rows], true, block.marked),
      ];
    case "sentences":
      return block.sentences.map((sentence) =>
        paragraph(sentence, { numbering: { reference: "sentences", level: 0 } }),
      );
    case "code":
      return [
        paragraph(block.title, { heading: HeadingLevel.HEADING_2, keepNext: true }),
        ...block.code
          .split("\n")
          .map((line) => paragraph(line, { spacing: { after: 0 } }, { font: "Consolas", size: 18 })),
      ];
    case "written": {
      const blank = block.text.trim() === "";
      if (blank && block.optional) return [];
      return [
        paragraph(block.label, { heading: HeadingLevel.HEADING_2, keepNext: true }),
        ...(blank
          ? [paragraph(`[${block.prompt}]`, {}, ASIDE), paragraph("")]
          : block.text.split("\n").map((line) => paragraph(line))),
        ...(block.remark ? [paragraph(block.remark, {}, ASIDE)] : []),
      ];
    }
  }
}

export function wordFile(report: Report, pictures: Pictures): Promise<Blob> {
  const font = { ascii: FONT, hAnsi: FONT, eastAsia: FONT, cs: FONT };
  const language = { value: "en-GB", eastAsia: "ko-KR" };
  const heading = (size: number, before: number) => ({
    run: { font, size, bold: true, color: "1D2330" },
    paragraph: { spacing: { before, after: 100 } },
  });
  const pageNumber = new TextRun({ ...ASIDE, children: [PageNumber.CURRENT] });
  const children = [
    paragraph(report.title, { heading: HeadingLevel.TITLE }),
    paragraph(report.byline, {}, ASIDE),
    ...report.sections.flatMap(({ heading, blocks }, index) => [
      paragraph(`${index + 1}. ${heading}`, {
        heading: HeadingLevel.HEADING_1,
        keepNext: true,
        border: { bottom: RULE },
      }),
      ...blocks.flatMap((block) => parts(block, pictures)),
    ]),
  ];
  const margin = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN };
  return Packer.toBlob(
    new Document({
      title: legal(report.title),
      creator: "Gate Lab",
      numbering: { config: [{ reference: "sentences", levels: [BULLET] }] },
      styles: {
        default: {
          document: {
            run: { font, size: 20, language },
            paragraph: { spacing: { after: 80, line: 252, lineRule: LineRuleType.AUTO } },
          },
          title: heading(36, 0),
          heading1: heading(26, 360),
          heading2: heading(21, 180),
        },
      },
      sections: [
        {
          properties: { page: { size: { width: A4_WIDTH, height: A4_HEIGHT }, margin } },
          footers: {
            default: new Footer({
              children: [new Paragraph({ alignment: AlignmentType.CENTER, children: [pageNumber] })],
            }),
          },
          children,
        },
      ],
    }),
  );
}
