import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const GAMES = ['slots', 'races', 'poker'];
const TESTS = ['**/*.spec.ts', 'test/**'];
const PURE = ['src/core/**', 'src/games/*/{rules,engine,console}/**'];

const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})(/|$)`, message });
const otherGames = (game) =>
  folders(
    GAMES.filter((name) => name !== game),
    'Games do not import each other.',
  );
const noPackages = {
  regex: '^(?!\\.|node:crypto$)',
  message: 'Pure code imports no package and no I/O.',
};
const noService = {
  regex:
    '^(\\.\\./)+(auth|cli|database|http|leaderboards|players|sessions|wallets|workers)/|\\.(dto|module|controller|service)$',
  message: 'Pure code does not import the service.',
};
const noEntropy = {
  name: 'node:crypto',
  allowImportNames: ['createHash', 'createHmac'],
  message: 'Pure code draws only from the Random that it is given.',
};

function boundary(files, ...patterns) {
  const paths = patterns.includes(noPackages) ? [noEntropy] : [];
  return {
    files,
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns, paths }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'coverage', 'reports', '**/node_modules', 'openapi/client.d.ts'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{src,web}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // DTO classes describe shapes, which plain objects fill.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [folders(['src'], 'The frontend knows only the contract.')] },
      ],
    },
  },
  { files: ['**/*.spec.ts', 'test/**/*.ts'], extends: [typescript.configs.recommended] },

  boundary(
    ['src/{auth,database,http,wallets}/**'],
    folders(
      [...GAMES, 'sessions', 'players', 'leaderboards'],
      'This layer is below game sessions.',
    ),
  ),
  boundary(
    ['src/sessions/**'],
    folders([...GAMES, 'players', 'leaderboards'], 'Game sessions know no game.'),
  ),
  ...GAMES.flatMap((game) => [
    boundary([`src/games/${game}/**`], otherGames(game)),
    boundary([`src/games/${game}/{rules,console}/**`], otherGames(game), noPackages, noService),
  ]),
  boundary(['src/core/**'], noPackages, {
    regex: '^\\.\\./(?!\\w[\\w-]*$)',
    message: 'core/ stands alone.',
  }),
  boundary(['src/games/poker/engine/**'], noPackages, {
    regex: '^\\.\\./',
    message: 'The engine stands alone.',
  }),
  {
    files: PURE,
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'process',
        'console',
        'crypto',
        'fetch',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
