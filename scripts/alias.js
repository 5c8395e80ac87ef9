import { fileURLToPath } from 'node:url';

export const alias = { '@': fileURLToPath(new URL('../src', import.meta.url)) };

/** Vite turns a module's constants into `var`s, which V8 cannot fold. That costs the simulations about a tenth of their speed. */
export const keepConstants = { topLevelVar: false };
