import { convert } from 'html-to-text';
import mammoth from 'mammoth';
import { extractText } from 'unpdf';
import { getIdentity } from '../../api/contract/accounts.js';
import { confirmGoal, createGoal } from '../../api/contract/goals.js';
import { addMaterial, getKnowledge } from '../../api/contract/hotlines.js';
import { HARBOR_GOODS, HARBOR_OBJECTIVE } from '../../cli/demos/harbor-goods.js';
import { followGoal } from '../../cli/remote.js';
import { MAX_KNOWLEDGE_FILE_BYTES } from '../../domain/hotlines/knowledge.js';
import { splitTextIntoPassages } from '../../domain/hotlines/passages.js';
import {
  buildDocx,
  buildParagraph,
  buildPdf,
  buildPdfFromStreams,
} from '../../test/support/documents.js';
import { createWordGenerator } from '../knowledge.js';
import { TIMEZONE } from '../support/delivery.js';
import { buildFileUpload } from '../support/files.js';
import { expectRejection, type BenchmarkContext } from './context.js';

const LARGE_PAGE_COUNT = 1000;
const generateWords = createWordGenerator();

/** Each page is a heading and 40 lines. */
const buildPages = (count: number): string[][] =>
  Array.from({ length: count }, (_, page) => [
    `Section ${page}`,
    ...Array.from({ length: 40 }, () => `${generateWords(12).join(' ')}.`),
  ]);

interface DocumentFormat {
  buildFile(pages: string[][]): string | Buffer | Promise<Buffer>;
  /** The baseline: only the parsing library, already loaded. */
  parseFile(file: Buffer): unknown;
}

const FORMATS: Record<string, DocumentFormat> = {
  md: {
    buildFile: (pages) => pages.map((lines) => `## ${lines.join('\n')}`).join('\n\n'),
    parseFile: (file) => splitTextIntoPassages(file.toString()),
  },
  html: {
    buildFile: (pages) =>
      pages.map(([title, ...rest]) => `<h2>${title}</h2><p>${rest.join('</p><p>')}</p>`).join(''),
    parseFile: (file) => convert(file.toString(), { wordwrap: false }),
  },
  docx: {
    buildFile: (pages) =>
      buildDocx(pages.flatMap((page) => page.map((line) => buildParagraph(line))).join('')),
    parseFile: (buffer) => mammoth.extractRawText({ buffer }),
  },
  pdf: {
    buildFile: (pages) => buildPdf(pages.map((lines) => lines.join('\n'))),
    parseFile: (file) => extractText(new Uint8Array(file)),
  },
};

export async function benchmarkHotlines({
  api,
  measureOperation,
  pages,
}: BenchmarkContext): Promise<void> {
  const objective = `${HARBOR_OBJECTIVE} Transfer to 202-555-0130.`;
  const waitUntilIdle = (id: string): Promise<unknown> =>
    followGoal(api, id, new Set(), () => undefined);
  async function createDraftHotline(): Promise<{ id: string }> {
    const { id } = await api(createGoal, { body: { objective, timezone: TIMEZONE } });
    await waitUntilIdle(id);
    return { id };
  }

  for (const [extension, format] of Object.entries(FORMATS)) {
    const params = await createDraftHotline();
    const shortFile = buildFileUpload(`short.${extension}`, await format.buildFile(buildPages(2)));
    await measureOperation(`upload_first_${extension}`, () =>
      api(addMaterial, { params, body: shortFile }),
    );
    const file = Buffer.from(await format.buildFile(buildPages(LARGE_PAGE_COUNT)));
    const body = buildFileUpload(`manual.${extension}`, file);
    await measureOperation(
      `upload_1000_pages_${extension}`,
      () => api(addMaterial, { params, body }),
      {
        baseline: () => format.parseFile(file),
        recordStall: true,
      },
    );
  }

  const params = await createDraftHotline();
  const padded = Buffer.concat([
    buildPdf(['We open at 9.']),
    Buffer.alloc(MAX_KNOWLEDGE_FILE_BYTES - 1000, ' '),
  ]);
  const largestFile = buildFileUpload('largest.pdf', padded);
  await measureOperation('upload_20mb', () => api(addMaterial, { params, body: largestFile }), {
    recordStall: true,
  });
  const oversizedFiles = {
    'spaces.pdf': buildPdfFromStreams([Buffer.alloc(400e6, ' ')]),
    'text.pdf': buildPdf(Array<string>(3000).fill(`${'word '.repeat(20)}\n`.repeat(60))),
    'nested.html': '<div>'.repeat(2e6),
    'spaces.docx': await buildDocx(' '.repeat(41e6)),
  };
  for (const [name, file] of Object.entries(oversizedFiles)) {
    const body = buildFileUpload(name, file);
    await measureOperation(`refuse_${name.replace('.', '_')}`, () =>
      expectRejection(api(addMaterial, { params, body }), /limit/),
    );
  }

  const manual = buildPages(LARGE_PAGE_COUNT).map((lines) => `## ${lines.join('\n')}`);
  for (const body of [
    buildFileUpload('policies.md', HARBOR_GOODS['policies.md']),
    buildFileUpload('manual.md', manual.join('\n\n')),
  ])
    await api(addMaterial, { params, body });
  await waitUntilIdle(params.id);
  await measureOperation(
    'build_hotline',
    () => api(confirmGoal, { params }).then(() => waitUntilIdle(params.id)),
    {
      recordStall: true,
    },
  );
  const latest = { ...params, version: 'latest' };
  await measureOperation(
    'search_hotline',
    () => api(getKnowledge, { params: latest, query: { q: generateWords(8).join(' '), limit: 5 } }),
    { baseline: () => api(getIdentity), rounds: 51, recordStall: true },
  );
  pages.knowledge = `/goals/${params.id}/knowledge`;
}
