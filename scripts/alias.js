import { fileURLToPath } from 'node:url';

export const alias = { '@': fileURLToPath(new URL('../src', import.meta.url)) };

/** Vite turns a module's constants into `var`s, which V8 cannot fold. That costs the simulations about a tenth of their speed. */
export const keepConstants = { topLevelVar: false };

/**
 * The lab's thread is one CommonJS file. Inside that format's wrapper V8 can see that no function is ever replaced, and
 * so checks none as it calls them.
 */
export const threadOptions = {
  input: 'src/platform/lab.thread.ts',
  output: { ...keepConstants, format: 'cjs', exports: 'named', entryFileNames: 'lab-thread.cjs' },
};
