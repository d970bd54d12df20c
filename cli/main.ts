#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { exitWithError } from './output.js';

interface CommandEntry {
  summary: string;
  loadRegistrar: () => Promise<(command: Command) => void>;
}

// Only the requested command's module is imported, which keeps offline commands fast to start.
const COMMANDS: Record<string, CommandEntry> = {
  serve: {
    summary: 'run everything, on loopback',
    loadRegistrar: async () => (await import('./commands/serve.js')).registerServeCommand,
  },
  chat: {
    summary: 'say what you want done by phone',
    loadRegistrar: async () => (await import('./commands/chat.js')).registerChatCommand,
  },
  goals: {
    summary: 'list, start, answer and close Goals',
    loadRegistrar: async () => (await import('./commands/goals.js')).registerGoalsCommand,
  },
  approve: {
    summary: 'approve, reject or revoke a call',
    loadRegistrar: async () => (await import('./commands/approve.js')).registerApproveCommand,
  },
  calls: {
    summary: 'list, read and cancel calls',
    loadRegistrar: async () => (await import('./commands/calls.js')).registerCallsCommand,
  },
  settle: {
    summary: 'say what became of a call that could not be verified',
    loadRegistrar: async () => (await import('./commands/settle.js')).registerSettleCommand,
  },
  try: {
    summary: 'play the other party against a script, with no phone',
    loadRegistrar: async () => (await import('./commands/try.js')).registerTryCommand,
  },
  publish: {
    summary: 'publish, roll back, test, pause and retire a reusable Goal',
    loadRegistrar: async () => (await import('./commands/publish.js')).registerPublishCommand,
  },
  specs: {
    summary: "list, export and import a Goal's RunSpecs",
    loadRegistrar: async () => (await import('./commands/specs.js')).registerSpecsCommand,
  },
  hotline: {
    summary: "manage a hotline's files, number, messages and reviews",
    loadRegistrar: async () => (await import('./commands/hotline.js')).registerHotlineCommand,
  },
  campaigns: {
    summary: 'call every row of a spreadsheet',
    loadRegistrar: async () => (await import('./commands/campaigns.js')).registerCampaignsCommand,
  },
  webhooks: {
    summary: 'manage webhooks and their deliveries',
    loadRegistrar: async () => (await import('./commands/webhooks.js')).registerWebhooksCommand,
  },
  keys: {
    summary: 'manage API keys',
    loadRegistrar: async () => (await import('./commands/keys.js')).registerKeysCommand,
  },
  dnc: {
    summary: 'manage the do-not-call list',
    loadRegistrar: async () => (await import('./commands/dnc.js')).registerDncCommand,
  },
  erase: {
    summary: "erase a person's data, and never call them again",
    loadRegistrar: async () => (await import('./commands/erase.js')).registerEraseCommand,
  },
  mcp: {
    summary: 'serve MCP over stdio',
    loadRegistrar: async () => (await import('./commands/mcp.js')).registerMcpCommand,
  },
  patterns: {
    summary: 'list, save and remove learned failure patterns',
    loadRegistrar: async () => (await import('./commands/patterns.js')).registerPatternsCommand,
  },
  demo: {
    summary: 'walk one journey in a scratch sandbox',
    loadRegistrar: async () => (await import('./commands/demo.js')).registerDemoCommand,
  },
  eval: {
    summary: 'score every model role on the configured model',
    loadRegistrar: async () => (await import('./commands/eval.js')).registerEvalCommand,
  },
  api: {
    summary: 'run only the API, as one of several replicas',
    loadRegistrar: async () => (await import('./commands/api.js')).registerApiCommand,
  },
  worker: {
    summary: 'run only a worker, as one of several replicas',
    loadRegistrar: async () => (await import('./commands/worker.js')).registerWorkerCommand,
  },
  migrate: {
    summary: 'bring the database up to date',
    loadRegistrar: async () => (await import('./commands/migrate.js')).registerMigrateCommand,
  },
  restore: {
    summary: 'make a restored backup safe, and release dialling afterwards',
    loadRegistrar: async () => (await import('./commands/restore.js')).registerRestoreCommand,
  },
  setup: {
    summary: 'go from the sandbox to a first real call',
    loadRegistrar: async () => (await import('./commands/setup.js')).registerSetupCommand,
  },
  doctor: {
    summary: 'check settings, credentials and the public URL, without dialling',
    loadRegistrar: async () => (await import('./commands/doctor.js')).registerDoctorCommand,
  },
  verify: {
    summary: 'check a call transcript against the booking it claims (offline)',
    loadRegistrar: async () => (await import('./commands/verify.js')).registerVerifyCommand,
  },
  drift: {
    summary: 'audit whether a call kept to its goal (offline)',
    loadRegistrar: async () => (await import('./commands/drift.js')).registerDriftCommand,
  },
};

const program = new Command('ringfence').description(
  'Phone-call agents that rehearse, ask for approval, dial at most once and verify the result.',
);
const [firstArg, secondArg] = process.argv.slice(2);
const requestedName = firstArg === 'help' ? secondArg : firstArg;
// After a command name, `--version` selects a RunSpec version, so it must not be a global option.
if (firstArg?.startsWith('-')) program.version(manifest.version);
for (const [name, { summary, loadRegistrar }] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name === requestedName) {
    const registerCommand = await loadRegistrar();
    registerCommand(command);
  }
}

await program.parseAsync().catch(exitWithError);
