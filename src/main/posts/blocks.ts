// The parts that posts are made of.
import type { Scene } from '#rules/common/features';
import { meterText } from '#rules/common/profiles/profile';
import type { GameEvent } from '#rules/core/context';
import { inlinesOf, type Block, type Inline } from '#rules/core/document';
import { writeDice } from '#rules/core/formula';
import type { Roll } from '#rules/core/prompts';
import { content, type Param } from '#rules/core/words';
import type { Translator } from '#words/translator';

export function title(level: 1 | 2 | 3, text: string): Block {
  return { type: 'heading', attrs: { level }, content: inlinesOf(text) };
}

export function list(lines: Inline[][]): Block[] {
  if (lines.length === 0) return [];
  return [
    {
      type: 'bulletList',
      content: lines.map((line) => ({ type: 'listItem', content: [{ type: 'paragraph', content: line }] })),
    },
  ];
}

/** A heading, unless there is nothing to put under it. */
export function section(level: 2 | 3, text: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [title(level, text), ...blocks] : [];
}

function named(name: string, rest: string): Inline[] {
  return [{ type: 'text', text: name, marks: [{ type: 'bold' }] }, ...inlinesOf(rest && `: ${rest}`)];
}

/** As forum rollers write it, so that it can be pasted back: `2d6: (4 + 2)`. */
function rollText({ dice, faces, by }: Roll, { t }: Translator): string {
  return `${writeDice(dice)}: ${by === 'gm' ? t('sum.declared') : `(${faces.join(' + ')})`}`;
}

type Line = Pick<GameEvent, 'at' | 'message' | 'rolls'>;

export function eventLine({ message, rolls }: Line, words: Translator): string {
  // The line of a free roll has its dice in it already.
  const dice = ['event.dice.summed', 'event.dice.rolled'].includes(message.code) ? [] : rolls;
  return [words.say(message), ...dice.map((roll) => rollText(roll, words))].join(' · ');
}

/** Events, oldest first, under the moment of each. */
export function journalBlocks(events: Line[], words: Translator): Block[] {
  return [...Map.groupBy(events, ({ at }) => at)].flatMap(([at, then]) => [
    title(3, words.moment(at)),
    ...list(then.map((event) => inlinesOf(eventLine(event, words)))),
  ]);
}

/** The players' screen in words, so it can hold nothing that the screen does not. */
export function statusBlocks(
  { now, crew, ships, jobs, countdowns, fight, chart }: Scene,
  words: Translator,
): Block[] {
  const { t, say, span, moment } = words;
  const line = (name: Param, parts: Param[]): Inline[] => named(say(name), say(parts));
  return [
    title(2, moment(now)),
    ...list([
      ...crew.map(({ name, meters, air, state, where }) =>
        line(name, [
          ...meters.map(meterText),
          ...(air ? [`${t('field.air')} ${span(air.left)}`] : []),
          ...(state ? [content(state)] : []),
          where,
        ]),
      ),
      ...ships.map(({ name, meters }) => line(name, meters.map(meterText))),
      ...chart.ships.flatMap(({ name, voyage }) =>
        voyage
          ? [
              line(name, [
                t('voyage.boundFor', { to: voyage.to }),
                voyage.arrives === null ? t('voyage.hold.halted') : moment(voyage.arrives),
              ]),
            ]
          : [],
      ),
    ]),
    ...section(
      3,
      t('screen.jobs'),
      list(
        jobs.map(({ name, target, worker, percent }) =>
          line(target ? [name, target] : name, [`${percent}%`, ...(worker ? [worker] : [])]),
        ),
      ),
    ),
    ...section(
      3,
      t('countdown.title'),
      list(countdowns.map(({ name, left }) => line(name, [{ span: left }]))),
    ),
    ...section(
      3,
      t('players.order'),
      list(
        fight?.order.map(({ name, shape, current }) =>
          line(name, [shape, ...(current ? [content('players.current')] : [])]),
        ) ?? [],
      ),
    ),
  ];
}
