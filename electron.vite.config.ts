import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';

/** The licences of the libraries that are bundled go along with them. */
const NOTICES = { fileName: 'licences.md' };

/** A page takes a few constants from the rules, and has no use for the modules that those only import. */
const UNUSED_RULES = {
  moduleSideEffects: [{ test: /src[\\/]rules/, sideEffects: false }],
};

/** The first screen runs most of the frame and of React. With this first line, V8 caches all their functions compiled. */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && ['index', 'client'].includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** The keys that the phone's page words by itself. The server puts all else into words for it. */
const PHONE_WORDS =
  /^(phone\.|span\.|moment|text$|air\.|deck\.(of|number|outside)$|status\.|suffocation\.|wait\.resting|screen\.|players\.|prompt\.(rollForMe|useFaces)|field\.(air|ammo)$|items\.title|job\.titleWithTarget|countdown\.title|event\.fight\.round|reference\.|action\.|prep\.recaps|debt\.title|month\.|voyage\.(boundFor|hold\.halted)|error\.phone\.noSeat)/;

const phoneWords: Plugin = {
  name: 'phone-words',
  enforce: 'pre',
  load(id) {
    const file = /^(.*resources\/locales\/.*\.json)\?raw$/.exec(id)?.[1];
    if (!file) return null;
    const words = Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>);
    const kept = Object.fromEntries(words.filter(([key]) => PHONE_WORDS.test(key)));
    return `export default ${JSON.stringify(JSON.stringify(kept))}`;
  },
};

/** A build of its own, so that its folder holds all that a phone may fetch and nothing of the GM's window. */
const phonePage: Plugin = {
  name: 'phone-page',
  async closeBundle() {
    await build({
      configFile: false,
      mode: 'phone',
      root: 'src/renderer/phone',
      logLevel: 'warn',
      plugins: [phoneWords, react()],
      build: {
        outDir: resolve('out/phone'),
        emptyOutDir: true,
        license: NOTICES,
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rollupOptions: { treeshake: UNUSED_RULES },
      },
    });
  },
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
        output: {
          // In one folder, so that any of them finds the workers beside it.
          chunkFileNames: '[name]-[hash].js',
          // One Russian letter makes a whole file twice the size in memory, and slower to check against its cache.
          minify: { codegen: { asciiOnly: true } },
        },
      },
    },
  },
  preload: {
    plugins: [phonePage],
    // A sandboxed preload has to be one CommonJS file.
    build: {
      rollupOptions: {
        input: { index: 'src/preload/index.ts', player: 'src/preload/player.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    plugins: [react(), compileAhead],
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
