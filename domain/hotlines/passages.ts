import type { SheetRow } from '../campaigns/list/table.js';
import { truncateText } from '../common/truncate.js';
import type { Passage } from './knowledge.js';

/** About a minute of speech: enough for one answer, and small enough to send four per turn. */
const MAX_PASSAGE_LENGTH = 900;
/** A shorter paragraph is merged with the next, so that a question stays with its answer. */
const MIN_PASSAGE_LENGTH = 200;
const MAX_HEADING_LENGTH = 160;

const HEADING = /^(#{1,6}) +(\S.*)$/;
const TABLE_SEPARATOR = /^[\s|:=*_-]+$/;

/** Splits at the last line, sentence or word boundary within `MAX_PASSAGE_LENGTH`. */
function splitIntoChunks(text: string): string[] {
  const chunks: string[] = [];
  for (let offset = 0; offset < text.length;) {
    let chunk = text.slice(offset, offset + MAX_PASSAGE_LENGTH);
    if (offset + MAX_PASSAGE_LENGTH < text.length) {
      const boundaryPatterns = [
        /^.{200,}(?:[.!?|]\n|。)/s,
        /^.{200,}[.!?]\s/s,
        /^.{200,}\s/s,
        /^.*\P{Cs}/su,
      ];
      chunk = boundaryPatterns.map((pattern) => pattern.exec(chunk)?.[0]).find(Boolean) ?? chunk;
    }
    chunks.push(chunk.trim());
    offset += chunk.length;
  }
  return chunks;
}

/** Repeats a table's header row in each chunk, because the other rows need the column names. */
function splitParagraph(paragraph: string): string[] {
  const [header] = /^\|.{0,300}\n/.exec(paragraph) ?? [''];
  return splitIntoChunks(paragraph).map((chunk, index) => (index > 0 ? header + chunk : chunk));
}

/** Splits plain or Markdown text into passages, each labelled with its nearest two headings. */
export function splitTextIntoPassages(text: string, location = ''): Passage[] {
  const passages: Passage[] = [];
  const headings: string[] = [];
  let lines: string[] = [];
  let size = 0;
  const flushParagraph = (): void => {
    const heading = headings.filter(Boolean).slice(-2).join(': ');
    for (const chunk of splitParagraph(lines.join('\n')))
      if (/[\p{L}\p{N}]/u.test(chunk)) passages.push({ heading, place: location, text: chunk });
    lines = [];
    size = 0;
  };
  for (const line of text.split(/\r\n?|\n/).map((raw) => raw.replace(/\s+/g, ' ').trim())) {
    const [, level, title] = HEADING.exec(line) ?? [];
    if (level && title && title.length <= MAX_HEADING_LENGTH) {
      flushParagraph();
      headings.length = level.length;
      headings[level.length - 1] = title.replace(/ #+$/, '');
    } else if (line === '') {
      if (size >= MIN_PASSAGE_LENGTH && !/[?:]\W{0,2}$/.test(lines.at(-1)?.slice(-3) ?? ''))
        flushParagraph();
    } else if (!TABLE_SEPARATOR.test(line)) {
      if (line.startsWith('|') && size >= MIN_PASSAGE_LENGTH && !lines.at(-1)?.startsWith('|'))
        flushParagraph();
      lines.push(line);
      size += line.length;
    }
  }
  flushParagraph();
  return passages;
}

/** One passage per row, as "column: cell" lines. Rows above the header are kept unlabelled. */
export function convertRowsToPassages(sheet: SheetRow[]): Passage[] {
  const rows = sheet
    .map(({ row, cells }) => ({ row, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  const countNonEmptyCells = (cells: string[]): number => cells.filter(Boolean).length;
  const maxCellCount = Math.max(...rows.slice(0, 20).map(({ cells }) => countNonEmptyCells(cells)));
  const headerIndex =
    maxCellCount > 1
      ? rows.findIndex(({ cells }) => countNonEmptyCells(cells) * 2 > maxCellCount)
      : -1;
  const columnNames = rows[headerIndex]?.cells ?? [];
  return rows.flatMap(({ cells, row }, index) => {
    const labelled = cells.flatMap((cell, column) => {
      const name =
        index > headerIndex && truncateText(columnNames[column] ?? '', MAX_HEADING_LENGTH);
      return cell ? [name ? `${name}: ${cell}` : cell] : [];
    });
    const chunks = index === headerIndex ? [] : splitIntoChunks(labelled.join('\n'));
    return chunks.map((text) => ({ heading: '', place: `row ${row}`, text }));
  });
}
