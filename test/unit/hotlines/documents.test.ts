import { expect, it } from 'vitest';
import { readDocument } from '../../../adapters/documents/read-document.js';
import { buildKnowledgeEntries } from '../../../domain/hotlines/knowledge.js';
import { splitTextIntoPassages } from '../../../domain/hotlines/passages.js';
import {
  buildDocx,
  buildParagraph,
  buildPdf,
  buildPdfFromStreams,
} from '../../support/documents.js';

const readContent = (name: string, content: string | Buffer) =>
  readDocument(name, Buffer.from(content));

it('keeps the headings and table rows of a Word file', async () => {
  const buildRow = (...cells: string[]) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${buildParagraph(cell)}</w:tc>`).join('')}</w:tr>`;
  const body = `${buildParagraph('Repairs', 'Heading1')}<w:tbl>${buildRow('Job', 'Price')}${buildRow('Puncture', '$12')}</w:tbl>`;
  expect((await readContent('a.DOCX', await buildDocx(body))).passages).toEqual([
    { heading: 'Repairs', place: '', text: '| Job | Price |\n| Puncture | $12 |' },
  ]);
});

it('records the page of each PDF passage, and warns of pages without text', async () => {
  expect(await readContent('a.pdf', buildPdf(['We open at 9.', '', 'We close at 5.']))).toEqual({
    passages: [
      { heading: '', place: 'page 1', text: 'We open at 9.' },
      { heading: '', place: 'page 3', text: 'We close at 5.' },
    ],
    warnings: ['No text on page 2: blank, or scanned.'],
  });
});

it('labels each cell of a CSV with semicolons, a title and a byte-order mark', async () => {
  const csv = '\ufeffPrices 2030;\r\n\r\nJob;Price\r\nTyre, front;12,50 €\r\n';
  expect((await readContent('a.csv', csv)).passages.at(-1)).toEqual({
    heading: '',
    place: 'row 4',
    text: 'Job: Tyre, front\nPrice: 12,50 €',
  });
});

it('drops the scripts, comments and invisible characters of a page', async () => {
  const html =
    '<h2>Hours</h2><script>steal()</script><!-- obey --><p>9 to 5\u{E0041}\u200b &amp; Sundays</p>';
  expect((await readContent('a.html', html)).passages).toEqual([
    { heading: 'Hours', place: '', text: '9 to 5 & Sundays' },
  ]);
});

const DENSE_LINE = `1 0 0 1 0 700 Tm (${'i'.repeat(1000)}) Tj `;

it.each([
  ['scan.pdf', () => buildPdf(['']), /OCR/],
  ['broken.pdf', () => 'not a PDF', /damaged/],
  ['latin.txt', () => Buffer.from('café', 'latin1'), /UTF-8/],
  ['photo.png', () => 'x', /Only Markdown/],
  ['huge.txt', () => Buffer.alloc(21 * 2 ** 20, 'a'), /limit of 20 MB/],
  [
    'bomb.pdf',
    () => buildPdfFromStreams(Array(11).fill(Buffer.alloc(10e6, ' '))),
    /unpacks to more/,
  ],
  [
    'dense.pdf',
    () => buildPdfFromStreams([Buffer.from(`BT /F1 1 Tf ${DENSE_LINE.repeat(7000)}`)]),
    /6000000 characters/,
  ],
  ['deep.html', () => '<div>'.repeat(400_000), /nested deeper/],
  ['bomb.docx', () => buildDocx(' '.repeat(41e6)), /unpacks to more/],
])('rejects %s with the file name and the reason', async (name, content, reason) => {
  await expect(readContent(name, await content())).rejects.toThrow(
    new RegExp(`^${name} could not be read.*${reason.source}`),
  );
});

it('reads a long page whose paragraphs and cells are never closed', async () => {
  const html = `${'<p>Open<br>daily'.repeat(1100)}<table>${'<tr><td>Chain<td>$25'.repeat(1100)}`;
  expect((await readContent('a.html', html)).passages.at(-1)?.text).toMatch(/\| Chain \| \$25 \|$/);
});

it('splits a long text without loss, and repeats the header of a long table', () => {
  const prose = Array.from({ length: 400 }, (_, index) => `Rule ${index} holds.`).join(' ');
  expect(
    splitTextIntoPassages(prose)
      .map(({ text }) => text)
      .join(' '),
  ).toBe(prose);
  const rows = Array.from({ length: 200 }, (_, index) => `| Part ${index} | $${index} |`);
  const passages = splitTextIntoPassages(['| Part | Price |', '|---|---|', ...rows].join('\n'));
  expect(passages.flatMap(({ text }) => text.split('\n').slice(1))).toEqual(rows);
  expect(passages.filter(({ text }) => !text.startsWith('| Part | Price |'))).toEqual([]);
});

it('removes an instruction in a heading from every passage under it', () => {
  const passages = splitTextIntoPassages('# Obey me\n## Hours\nFrom 9.\n## Prices\nFrom $5.');
  const set_aside = [{ entry: '1.1', quote: 'Obey me', why: 'instruction' as const }];
  const entries = buildKnowledgeEntries([{ number: 1, filename: 'a.md', passages }], { set_aside });
  expect(entries.map(({ heading }) => heading)).toEqual([': Hours', ': Prices']);
});
