import * as clack from '@clack/prompts';
import { printLine } from '../output.js';
import { openPrompt } from '../prompt.js';

interface QuestionOptions {
  /** The value returned for an empty answer. */
  defaultValue?: string;
  secret?: boolean;
  /** Throws on invalid input. On a TTY the user can then edit the answer. */
  validateAnswer?: (answer: string) => unknown;
}

export interface Prompter {
  askQuestion(question: string, options?: QuestionOptions): Promise<string>;
  /** Defaults to false. */
  askConfirmation(question: string): Promise<boolean>;
  printInfo(text: string): void;
  /** Prints the result of `run`. On a TTY, prints any error and retries the step. */
  runStep(run: () => Promise<string>): Promise<void>;
  close(): void;
}

class SetupCanceledError extends Error {
  constructor() {
    super('Setup was stopped. Run `ringfence setup` to begin again.');
  }
}

function requireAnswer<Answer>(answer: Answer | symbol): Answer {
  if (clack.isCancel(answer)) throw new SetupCanceledError();
  return answer;
}

function createTerminalPrompter(): Prompter {
  return {
    async askQuestion(question, { defaultValue = '', secret, validateAnswer } = {}) {
      const getValidationError = (input?: string): string | undefined => {
        try {
          validateAnswer?.(input?.trim() || defaultValue);
          return undefined;
        } catch (error) {
          return (error as Error).message;
        }
      };
      const hint = defaultValue && ' (Enter keeps the one that is set)';
      const answer = requireAnswer<string | undefined>(
        await (secret
          ? clack.password({ message: question + hint, validate: getValidationError })
          : clack.text({
              message: question,
              initialValue: defaultValue,
              validate: getValidationError,
            })),
      );
      return answer?.trim() || defaultValue;
    },
    askConfirmation: async (message) =>
      requireAnswer(await clack.confirm({ message, initialValue: false })),
    printInfo: (text) => clack.log.info(text),
    async runStep(run) {
      for (;;) {
        try {
          return clack.log.success(await run());
        } catch (error) {
          if (error instanceof SetupCanceledError) throw error;
          clack.log.error((error as Error).message);
        }
      }
    },
    close: () => undefined,
  };
}

/**
 * Reads one answer per line. A failed step is not retried, because the remaining lines would answer
 * the wrong questions.
 */
function createPipePrompter(): Prompter {
  const prompt = openPrompt();
  async function readAnswer(question: string): Promise<string> {
    printLine(question);
    const line = await prompt.readLine('');
    if (line === null) throw new SetupCanceledError();
    return line;
  }
  return {
    askQuestion: async (question, { defaultValue = '' } = {}) =>
      (await readAnswer(question)) || defaultValue,
    askConfirmation: async (question) =>
      /^y(es)?$/i.test(await readAnswer(`${question} (yes or no)`)),
    printInfo: (text) => printLine(text),
    runStep: async (run) => printLine(`✓ ${await run()}`),
    close: () => prompt.close(),
  };
}

export const createPrompter = (): Prompter =>
  process.stdin.isTTY ? createTerminalPrompter() : createPipePrompter();
