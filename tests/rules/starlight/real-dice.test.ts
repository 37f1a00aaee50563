import { expect, test } from 'vitest';
import { Dialogue } from '#rules/core/dialogue';
import { execute } from '#rules/core/execute';
import { NO_DICE } from '#rules/core/prompts';
import { profession } from '#rules/starlight/professions';
import { translator } from '#words/translator';
import { faceOf, readFaces, spreadText } from '../../../src/renderer/parts/dice/typed-faces';
import { plain } from '../../support/session';
import { starlightFight, starlightMeeting } from '../../support/starlight';

function handfuls(game, name, input = {}) {
  const { store } = game.context();
  const { prompt } = execute(game.game, store, game.game.operations[name], input, new Dialogue(NO_DICE));
  return prompt.handfuls.map(({ label, count }) => `${count} ${plain(translator('en').say(label))}`);
}

test("an attack's prompt tells the pool from the profession's die", () => {
  const { game, bandit } = starlightFight();
  expect(handfuls(game, 'starlight.attack', { targetId: bandit })).toEqual(['3 Action', '1 Guard']);
});

test('the prompt for surprise says who rolls each die', () => {
  const { game, hire } = starlightMeeting();
  const scout = hire('Scout', { stealth: 3, mainProfession: profession('thief') });
  game.do('encounter.join', { characterIds: [scout] });
  expect(handfuls(game, 'starlight.surprise')).toEqual([
    '3 Scout: Stealth',
    '1 Hero: Guard',
    '2 Bandit 1: Stealth',
  ]);
});

test.each([
  [[6, 6, 3], '451', ['4', '5', '1']],
  [[6, 6, 3], ' 4, 5; 1', ['4', '5', '1']],
  [[6, 6], '451', ['4', '51']],
  [[20, 20, 20], '3141', ['3', '14', '1']],
  [[20, 20], '1 2', ['1', '2']],
  [[10, 10, 10], '0101', ['0', '10', '1']],
  [[100, 100, 100], '0007100', ['00', '07', '100']],
])('on dice %j, "%s" is read as %j', (dice, text, faces) => {
  expect(spreadText(dice, Array(dice.length).fill(''), 0, text).faces).toEqual(faces);
});

test('a wrong face is refused even while others are missing', () => {
  expect(() => readFaces([6, 6, 6], ['1', '7', ''])).toThrow('error.dice.noSuchFace');
});

test('noughts are the highest face of a d10 and a d100, and of no other die', () => {
  expect([faceOf('0', 10), faceOf('00', 100), faceOf('0', 100), faceOf('0', 6)]).toEqual([10, 100, 0, 0]);
});
