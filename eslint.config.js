import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const GAMES = ['harbor', 'tour', 'voyage'];
const SCREEN = { regex: '^(vue|pinia|konva|@vue|@lucide)', message: 'Only ui/ may use Vue or Konva.' };
const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Only cli/ and platform/ may use Node.' };

/** Imports run one way: ui, cli → platform → the games → kernel. */
function layer(name, above, ...others) {
  const upward = { regex: `^(@/|(\\.\\./)+)(${above.join('|')})(/|$)`, message: `${name}/ may not import this layer.` };
  return {
    files: [`src/${name}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...others] }] },
  };
}

const everywhere = { ...globals.builtin, TextDecoder: false, TextEncoder: false };
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter((name) => !(name in everywhere));

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.browser, ...globals.node }, parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  layer('kernel', [...GAMES, 'platform', 'ui', 'cli'], SCREEN, NODE),
  GAMES.map((game) => layer(game, [...GAMES.filter((other) => other !== game), 'platform', 'ui', 'cli'], SCREEN, NODE)),
  layer('platform', ['ui', 'cli'], SCREEN),
  layer('ui', ['cli'], NODE),
  layer('cli', ['ui'], SCREEN),
  {
    // A seed must repeat, and rules must run the same in a page, a worker and a terminal.
    files: ['kernel', ...GAMES].map((name) => `src/${name}/**`),
    rules: {
      'no-restricted-globals': ['error', 'Date', ...hostGlobals],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // Catching would swallow the signal that asks for a hand-rolled die.
    files: GAMES.map((name) => `src/${name}/**`),
    rules: { 'no-restricted-syntax': ['error', { selector: 'TryStatement', message: 'Rules hold no try/catch.' }] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
