import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '#rules/game-ids';
import { root } from './support/runtime';

const GAMES = GAME_IDS.join('|');

/** Each folder's children from the bottom up. One may import only those before it, and `a|b` stand side by side. */
const LAYERS = {
  '': 'rules words channels main preload renderer',
  rules: `game-ids core common ${GAMES} games`,
  'rules/common':
    'model ways stock air items ships rooms countdowns crew walking jobs trade debts repairs encounters forecast hulls library exchange profiles decks provisions chart voyages calendar players prep history campaign features define-game',
  main: 'system storage backups campaign inbox posts|forecast exchange services phones windows print app|cli start index',
  renderer: 'ui api parts screens games shell phone index|print|player',
};
/** Their children import none of each other. */
const APART = ['renderer/screens'];
/** The rules are pure, and the host knows no window. */
const PACKAGES = {
  rules: { only: /^(zod|html-to-text|htmlparser2|clipper2-ts|polylabel|#resources\/)/ },
  'main/(system|storage|backups|campaign|inbox|posts|forecast|exchange|services|phones)': {
    never: /^(electron|react)$/,
  },
  renderer: { never: /^(electron|node:|better-sqlite3|kysely)/ },
};
/** Main reaches a game through the registry, and the renderer reaches main through the bridge. */
const BARRED = [
  [/^main\//, new RegExp(`^rules/(${GAMES})/`)],
  [/^renderer\//, /^main\//],
  [/^renderer\/games\/([^/]+)\//, new RegExp(`^(renderer/games|rules)/(${GAMES})/`)],
];

const IMPORT = /(?:\bfrom|\bimport\(?|declare module) ?'([^']+)'/g;
const sources = globSync('**/*.{ts,tsx}', { cwd: `${root}/src` }).map((path) => ({
  from: path.replaceAll('\\', '/').replace(/\.tsx?$/, ''),
  text: readFileSync(`${root}/src/${path}`, 'utf8'),
}));
const all = sources.flatMap(({ from, text }) => [...text.matchAll(IMPORT)].map(([, to]) => ({ from, to })));
const isOwn = ({ to }) => /^(\.|#(?!resources))/.test(to) && !to.endsWith('package.json');
const imports = all.filter(isOwn).map(({ from, to }) => ({
  from,
  to: to.startsWith('#') ? to.slice(1) : posix.join(posix.dirname(from), to),
}));

/** Each import, as one between two children of the deepest folder that holds both ends. */
const crossings = imports.map(({ from, to }) => {
  const [a, b] = [from.split('/'), to.split('/')];
  const depth = a.findIndex((part, index) => part !== b[index]);
  return { folder: a.slice(0, depth).join('/'), user: a[depth], used: b[depth], line: `${from} → ${to}` };
});

test('every import points down the layers', () => {
  const level = (folder, child) =>
    LAYERS[folder].split(' ').findIndex((names) => names.split('|').includes(child));
  const wrong = crossings.filter(
    ({ folder, user, used }) =>
      APART.includes(folder) ||
      (folder in LAYERS && !(level(folder, used) >= 0 && level(folder, used) < level(folder, user))),
  );
  expect(imports.length).toBeGreaterThan(1000);
  expect(wrong.map(({ line }) => line)).toEqual([]);
});

test('no file or folder is part of a cycle, but for the types of core', () => {
  let left = crossings.filter(({ folder }) => folder !== 'rules/core');
  for (let before = Infinity; left.length < before;) {
    before = left.length;
    const [users, used] = ['user', 'used'].map(
      (end) => new Set(left.map((each) => `${each.folder}/${each[end]}`)),
    );
    left = left.filter(
      (each) => users.has(`${each.folder}/${each.used}`) && used.has(`${each.folder}/${each.user}`),
    );
  }
  expect(left.map(({ line }) => line)).toEqual([]);
});

test('no layer reaches past its bounds', () => {
  const packages = Object.entries(PACKAGES).flatMap(([folder, { only, never }]) =>
    all.filter(
      (each) =>
        !isOwn(each) &&
        new RegExp(`^${folder}/`).test(each.from) &&
        (never?.test(each.to) ?? !only.test(each.to)),
    ),
  );
  const barred = BARRED.flatMap(([user, used]) =>
    imports.filter(
      ({ from, to }) => user.test(from) && used.test(to) && !to.includes(`/${user.exec(from)[1]}/`),
    ),
  );
  expect([...packages, ...barred]).toEqual([]);
});

test('only Records and Game are added to from above', () => {
  const augmented = sources.flatMap(({ text }) =>
    [...text.matchAll(/declare module '[.#][^']*' \{\s*interface (\w+)/g)].map(([, name]) => name),
  );
  expect(new Set(augmented)).toEqual(new Set(['Game', 'Records']));
});
