import type { Command } from 'commander';
import type { Verdict } from '../../domain/bookings/verdict.js';
import { buildMalformedVerdict, verifyCall } from '../../domain/gate/verify.js';
import { processJsonLines, readJson } from '../file-input.js';

interface VerifyOptions {
  call?: string;
  input?: string;
  batch?: string;
}

const EXIT_NOT_ALLOWED = 2;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));

/**
 * Defaults `input.now` when `input.hold` is set: the gate is pure, and needs the time only for a
 * hold.
 */
function verifyWithCurrentTime(call: unknown, input: unknown): Verdict {
  const needsClock = isObject(input) && input.hold !== undefined && input.now === undefined;
  return verifyCall(call, needsClock ? { ...input, now: new Date().toISOString() } : input);
}

function verifyLine(line: unknown): Verdict {
  return isObject(line)
    ? verifyWithCurrentTime(line.call, line.input)
    : buildMalformedVerdict('Expected {"call": …, "input": …}');
}

async function verifyFiles(call: string, input: string): Promise<Verdict> {
  try {
    return verifyWithCurrentTime(await readJson(call), await readJson(input));
  } catch (error) {
    return buildMalformedVerdict(error instanceof Error ? error.message : String(error));
  }
}

async function runFactsCommand(_: VerifyOptions, command: Command): Promise<void> {
  const { call, input, batch } = command.optsWithGlobals<VerifyOptions>();
  const { toMalformedFactsResult, verifyFacts } =
    await import('../../domain/facts/verify-facts.js');
  const exitWithMessage = (error: Error): never => command.error(`ringfence: ${error.message}`);
  if (batch && !call && !input) {
    const verifyFactsLine = (line: unknown): unknown =>
      isObject(line)
        ? verifyFacts(line.call, line.input)
        : toMalformedFactsResult('Expected {"call": …, "input": …}');
    await processJsonLines(batch, verifyFactsLine, toMalformedFactsResult).catch(exitWithMessage);
  } else if (call && input && !batch) {
    const result = await Promise.all([readJson(call), readJson(input)]).then(
      (files) => verifyFacts(...files),
      (error: Error) => toMalformedFactsResult(error.message),
    );
    printJson(result);
    if (result.error || result.claims.some(({ status }) => status === 'unverified'))
      process.exitCode = EXIT_NOT_ALLOWED;
  } else command.error('ringfence: give both --call and --input, or --batch alone');
}

export function registerVerifyCommand(command: Command): void {
  command
    .option('--call <file>', 'the finished call, as JSON ("-" for standard input)')
    .option('--input <file>', 'the intent, the time zone and the value to be written, as JSON')
    .option('--batch <file>', 'JSON Lines of {call, input}; prints one verdict a line')
    .addHelpText(
      'after',
      '\nExits 0 on ALLOW and 2 otherwise. A batch exits 0 once every line is answered.',
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_NOT_ALLOWED))
    .action(async ({ call, input, batch }: VerifyOptions) => {
      if (batch && !call && !input) {
        await processJsonLines(batch, verifyLine, buildMalformedVerdict).catch((error: Error) =>
          command.error(`ringfence: ${error.message}`),
        );
      } else if (call && input && !batch) {
        const verdict = await verifyFiles(call, input);
        printJson(verdict);
        if (verdict.decision !== 'ALLOW') process.exitCode = EXIT_NOT_ALLOWED;
      } else command.error('ringfence: give both --call and --input, or --batch alone');
    });

  command
    .command('facts')
    .description('check claimed amounts, counts, codes, phone numbers, email addresses and dates')
    .option('--call <file>', 'as for verify')
    .option('--input <file>', 'the time zone and the claims, as JSON')
    .option('--batch <file>', 'JSON Lines of {call, input}; prints one result a line')
    .addHelpText('after', '\nExits 0 if no claim is unverified, and 2 otherwise. A batch exits 0.')
    .action(runFactsCommand);

  command
    .command('preview')
    .description('show the call that would be placed and the checks it would face; places no call')
    .option('--input <file>', 'as for verify, with an optional "recipient" and "business_name"')
    .action(async (_: VerifyOptions, previewCommand: Command) => {
      const { input } = previewCommand.optsWithGlobals<VerifyOptions>();
      if (!input) return previewCommand.error('ringfence: give --input');
      const { previewCall } = await import('../../domain/gate/preview.js');
      printJson(previewCall(await readJson(input)));
    });
}
