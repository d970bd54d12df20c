import type { FieldValues } from './fields.js';

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

/** Substitutes in a single pass, so placeholders inside a value are not expanded. */
export function substituteVariables(text: string, variables: FieldValues): string {
  return text.replace(PLACEHOLDER, (_, name: string) =>
    Object.hasOwn(variables, name) ? String(variables[name]) : '',
  );
}

export const findPlaceholders = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
