import { InvalidArgumentError } from 'commander';

interface Page<Item> {
  data: Item[];
  next_cursor: string | null;
}

/** Follows `next_cursor` and concatenates all pages. */
export async function fetchAllPages<Item>(
  fetchPage: (query: { limit: number; after?: string }) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  let page = await fetchPage({ limit: 100 });
  const data = [...page.data];
  while (page.next_cursor) {
    page = await fetchPage({ limit: 100, after: page.next_cursor });
    data.push(...page.data);
  }
  return { ...page, data };
}

/**
 * Creates a Commander parser for a comma-separated, repeatable option whose values are in
 * `options`.
 */
export function createChoiceListParser<Choice extends string>({ options }: { options: Choice[] }) {
  return (text: string, previous: Choice[] = []): Choice[] => [
    ...previous,
    ...text
      .trim()
      .split(/[\s,]+/)
      .map((word) => {
        const choice = options.find((option) => option === word);
        if (!choice) throw new InvalidArgumentError(`Choose from ${options.join(', ')}.`);
        return choice;
      }),
  ];
}
