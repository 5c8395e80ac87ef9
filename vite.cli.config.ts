import { defineConfig, type BuildEnvironment } from 'vite';
import { alias, keepConstants } from './scripts/alias.js';

export default defineConfig({
  // Zod's hundred files would take a tenth of a second to find, in the command and again in each thread.
  resolve: { alias, noExternal: ['zod', 'pure-rand'] },
  publicDir: false,
  // Every file lies in the one folder, so that any of them can find the app and the thread's script.
  build: { outDir: 'dist/cli', target: 'node20' },
  builder: {
    async buildApp(builder) {
      for (const name of ['command', 'thread']) await builder.build(builder.environments[name] as BuildEnvironment);
    },
  },
  environments: {
    command: {
      consumer: 'server',
      build: {
        rolldownOptions: {
          input: { index: 'src/index.ts', harbor: 'src/cli/harbor.ts' },
          output: { ...keepConstants, chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    // Inside CommonJS's wrapper V8 can see that no function is ever replaced, and so checks none as it calls them.
    thread: {
      consumer: 'server',
      build: {
        emptyOutDir: false,
        rolldownOptions: {
          input: 'src/platform/lab.thread.ts',
          treeshake: { moduleSideEffects: 'no-external' },
          output: { ...keepConstants, format: 'cjs', strict: true, exports: 'named', entryFileNames: 'lab-thread.cjs' },
        },
      },
    },
  },
});
