import { Kbd, UnstyledButton } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FighterView } from '#rules/common/encounters/views';
import { sum } from '#rules/core/prompts';
import type { Named } from '#rules/core/words';
import { RANGES, type Range } from '#rules/starlight/stats';
import { send } from '../../api/commands';
import { KEYED_ROWS } from '../../parts/fight/fight-keys';
import { useWords } from '../../ui/words';
import type { BattleProps } from './battle';

/** What the names leave of the board's width, and the bounds of one band's part in it. */
const BANDS_PERCENT = 86;
const [LEAST_SHARE, MOST_SHARE] = [1.7, 5];

function setRange(range: Range, characterId: number, targetId: number): void {
  send('starlight.setRange', { range, characterId, targetIds: [targetId] });
}

interface RangeTrackProps {
  fromId: number;
  to: Named;
  range: Range;
  /** What the planned movement would make it, which is what the odds beside it are for. */
  planned: Range;
}

/** The range from whoever has the turn to one row of the table. */
export function RangeTrack({ fromId, to, range, planned }: RangeTrackProps): ReactNode {
  const { t } = useWords();
  return (
    <span className="row" role="group" aria-label={t('starlight.stage.range')}>
      <span className="range-track">
        {RANGES.map((band) => (
          <UnstyledButton
            key={band}
            aria-label={t(`starlight.range.${band}`)}
            aria-pressed={band === range}
            title={t(`starlight.range.${band}`)}
            onClick={() => setRange(band, fromId, to.id)}
          />
        ))}
      </span>
      <span className={planned === range ? 'dim small' : 'strong small'}>
        {planned !== range && '→ '}
        {t(`starlight.range.${planned}.lower`)}
      </span>
    </span>
  );
}

interface TokenProps {
  from: Named;
  to: FighterView;
  band: number;
  hasTurn: boolean;
}

function Token({ from, to: { who, fighter }, band, hasTurn }: TokenProps): ReactNode {
  const { t, say } = useWords();
  const step = (way: 'nearer' | 'farther', range: Range | undefined, glyph: ReactNode): ReactNode => (
    <UnstyledButton
      aria-label={t(`starlight.range.${way}`, { who, from })}
      disabled={!range}
      onClick={() => range && setRange(range, from.id, who.id)}
    >
      {glyph}
    </UnstyledButton>
  );
  return (
    <span className="row token" data-turn={hasTurn} data-hidden={fighter.hidden}>
      {step('nearer', RANGES[band - 1], <IconChevronLeft />)}
      <span className="clip">{say(who.name)}</span>
      {step('farther', RANGES[band + 1], <IconChevronRight />)}
    </span>
  );
}

/** A crowded band takes room from the emptier ones, so that its lanes stay one line high. */
function widthOf(band: Range, lanes: BattleProps['battle']['ranges']): string {
  const crowd = (range: Range): number =>
    Math.max(...lanes.map(({ to }) => to.filter((each) => each.range === range).length));
  const share = (range: Range): number => Math.min(MOST_SHARE, Math.max(LEAST_SHARE, crowd(range)));
  return `${(BANDS_PERCENT * share(band)) / sum(RANGES.map(share))}%`;
}

/** A lane for each of the crew, with every enemy drawn at their distance along it. */
export function RangeBoard({ battle: { ranges, actor }, fighters }: BattleProps): ReactNode {
  const { t, say } = useWords();
  if (!ranges[0]?.to[0]) return null;
  return (
    <section className="panel" aria-label={t('starlight.ranges')}>
      <table className="range-board">
        <thead>
          <tr>
            <th className="caption">{t('starlight.ranges')}</th>
            {RANGES.map((range) => (
              <th key={range} style={{ width: widthOf(range, ranges) }}>
                <UnstyledButton
                  title={t('starlight.range.setAll')}
                  onClick={() => send('starlight.setRange', { range })}
                >
                  {t(`starlight.range.${range}`)}{' '}
                  <span className="dim">· {t(`starlight.range.${range}.about`)}</span>
                </UnstyledButton>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fighters.map(({ who }, row) => {
            const lane = ranges.find(({ id }) => id === who.id);
            return (
              lane && (
                <tr key={who.id} aria-label={t('starlight.range.from', { who })}>
                  <th scope="row">
                    <span className="row">
                      {row < KEYED_ROWS && <Kbd size="xs">{row + 1}</Kbd>}
                      <span className={`clip ${who.id === actor?.id ? 'strong' : ''}`}>{say(who.name)}</span>
                    </span>
                  </th>
                  {RANGES.map((range, band) => {
                    const here = fighters.filter((each) =>
                      lane.to.some((to) => to.id === each.who.id && to.range === range),
                    );
                    return (
                      <td key={range} aria-label={t(`starlight.range.${range}`)}>
                        <div className="row wrap">
                          {here.map((each) => (
                            <Token
                              key={each.who.id}
                              from={who}
                              to={each}
                              band={band}
                              hasTurn={each.who.id === actor?.id}
                            />
                          ))}
                          {here.length === 0 && (
                            <UnstyledButton
                              className="gather"
                              onClick={() => send('starlight.setRange', { range, characterId: who.id })}
                            >
                              {t('starlight.range.gather')}
                            </UnstyledButton>
                          )}
                        </div>
                      </td>
                    );
                  })}
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
