import { readdirSync, readFileSync } from 'node:fs';
import { resolvePackagePath } from '../../adapters/package-files.js';

const FENCED_BLOCK = /^```(\w*)\n(.*?)^```/gms;

function readPage(path: string) {
  const text = readFileSync(resolvePackagePath(path), 'utf8');
  const prose = text.replace(FENCED_BLOCK, '');
  return {
    path,
    text,
    prose,
    blocks: [...text.matchAll(FENCED_BLOCK)].map(([, language = '', code = '']) => ({
      language,
      code,
    })),
    inlineCode: [...prose.matchAll(/`([^`]+)`/g)].map(([, code = '']) => code),
  };
}
export type Page = ReturnType<typeof readPage>;

export const readManual = () =>
  ['README.md', ...readdirSync(resolvePackagePath('docs')).map((name) => `docs/${name}`)]
    .filter((path) => path.endsWith('.md'))
    .map(readPage);

/** The code blocks of one language in a page of the docs. */
export const getCodeBlocks = (page: string, language: string) =>
  readPage(`docs/${page}`).blocks.flatMap((block) =>
    block.language === language ? block.code : [],
  );

/** Joins the page's code blocks of `language` into one program. */
export const getPageCode = (page: string, language: string) =>
  getCodeBlocks(page, language).join('\n');

/**
 * Splits each shell line into words, dropping comments and the brackets around optional arguments.
 */
export const parseCommands = (code: string) =>
  code
    .replaceAll('\\\n', '')
    .split('\n')
    .map((line) =>
      [...line.matchAll(/"([^"]*)"|#.*|[^\s[\]]+/g)]
        .filter(([word]) => !word.startsWith('#'))
        .map(([word, quoted]) => quoted ?? word),
    )
    .filter((words) => words.length > 0);
