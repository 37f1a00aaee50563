import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

/** The licences of the libraries that are bundled go along with them. */
const NOTICES = { fileName: 'licences.md' };

/** A page takes a few constants from the rules, and has no use for the modules that those only import. */
const UNUSED_RULES = {
  moduleSideEffects: [{ test: /src[\\/]rules/, sideEffects: false }],
};

export default defineConfig({
  main: {
    build: {
      target: 'node24',
      minify: true,
      license: NOTICES,
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          worker: 'src/main/services/worker.ts',
          'forecast-worker': 'src/main/forecast/worker.ts',
        },
        // In one folder, so that any of them finds the workers beside it.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload has to be one CommonJS file.
    build: {
      rollupOptions: {
        input: { index: 'src/preload/index.ts', player: 'src/preload/player.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    plugins: [react()],
    build: {
      minify: true,
      license: NOTICES,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rollupOptions: {
        treeshake: UNUSED_RULES,
        input: {
          index: resolve('src/renderer/index.html'),
          print: resolve('src/renderer/print.html'),
          player: resolve('src/renderer/player.html'),
        },
      },
    },
  },
});
