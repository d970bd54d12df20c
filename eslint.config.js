import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The directories that each directory may import. `bootstrap/` may import any. */
const LAYERS = {
  domain: [],
  ports: ['domain'],
  adapters: ['domain', 'ports'],
  agents: ['domain', 'ports'],
  prisma: ['domain'],
  services: ['domain', 'ports', 'agents', 'prisma'],
  activities: ['domain', 'ports', 'services'],
  workflows: ['domain'],
  workers: ['domain', 'ports', 'activities', 'workflows', 'services'],
  api: ['domain', 'ports', 'adapters', 'agents', 'services'],
  web: ['api'],
  sandbox: ['agents'],
};
const DIRECTORIES = [...Object.keys(LAYERS), 'bootstrap', 'cli'];

/** The directories from which a directory may import only types. */
const TYPE_ONLY_IMPORTS = { workflows: ['activities'], sandbox: ['domain'] };

const PROVIDER_SDKS = {
  regex: '^(twilio|@anthropic-ai/)',
  message: 'Use a provider through its port.',
};
const EXTRA_RESTRICTIONS = {
  domain: [{ regex: '^node:(?!crypto$)', message: 'The domain does no I/O.' }, PROVIDER_SDKS],
  ports: [PROVIDER_SDKS],
  agents: [PROVIDER_SDKS],
  services: [
    PROVIDER_SDKS,
    { regex: '^(@temporalio/|express$)', message: 'Services know neither Temporal nor HTTP.' },
  ],
  workflows: [
    {
      regex: '^(?!@temporalio/(workflow|common)$|\\.)',
      message: 'Workflow code is deterministic and has no dependencies.',
    },
  ],
  web: [{ regex: '\\.\\./api/(?!contract/)', message: 'The console imports only api/contract.' }],
};

function createLayerRule(directory) {
  const patterns = DIRECTORIES.filter(
    (other) => other !== directory && !LAYERS[directory].includes(other),
  )
    .map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      allowTypeImports: TYPE_ONLY_IMPORTS[directory]?.includes(other) ?? false,
      message: `${directory}/ may not import ${other}/.`,
    }))
    .concat(EXTRA_RESTRICTIONS[directory] ?? []);
  if (directory !== 'prisma')
    patterns.push({
      regex: 'prisma/generated',
      message: 'Only a repository uses the Prisma client.',
    });
  return {
    files: [`${directory}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', 'prisma/generated', '.ringfence']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**', '*.config.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  Object.keys(LAYERS).map(createLayerRule),
  {
    files: ['{activities,api,workers}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "MemberExpression[property.name='store'], ObjectPattern > Property[key.name='store']",
          message: 'Call a service instead of a repository.',
        },
      ],
    },
  },
  {
    files: ['{domain,services}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], CallExpression[callee.object.name='Date'][callee.property.name='now'], CallExpression[callee.object.name='DateTime'][callee.property.name='now']",
          message: 'Take the time as an argument, or from the Clock port.',
        },
      ],
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly' } },
  },
);
