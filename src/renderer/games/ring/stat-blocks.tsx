import { Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { CharacterView } from '#rules/common/crew/views';
import type { PlaceView } from '#rules/common/ships/views';
import {
  ABILITIES,
  MOST_VOID_POINTS,
  placeStatsOf,
  statsOf,
  STORY_FIELDS,
  type CharacterStats as Block,
  type Patch,
} from '#rules/ring/stats';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { openDialog } from '../../ui/Dialog';
import { InlineNumber, InlineText } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import { Track } from '../../ui/Pips';
import { StatTile } from '../../ui/StatTile';
import { useWords } from '../../ui/words';
import { CheckDialog } from './CheckDialog';

function editStats({ id }: CharacterView, stats: Partial<Block>): Promise<Outcome> {
  return attempt('character.edit', { id, stats });
}

export function CharacterStats({ who }: { who: CharacterView }): ReactNode {
  const { t, say } = useWords();
  const stats = statsOf(who);
  const { melee, ranged } = useView('view.ring.defense', { id: who.id });
  const same = melee.total === ranged.total;
  const working = same
    ? say(ranged.working)
    : t('ring.defense.both', { ranged: ranged.working, melee: melee.working });
  return (
    <>
      <div className="tiles">
        {ABILITIES.map((ability) => (
          <StatTile
            key={ability}
            withSign
            label={t(`field.${ability}`)}
            about={t(`ring.uses.${ability}`)}
            value={stats[ability]}
            onSave={(value) => editStats(who, { [ability]: value })}
            onRoll={() => openDialog(<CheckDialog id={who.id} ability={ability} />)}
          />
        ))}
        <Tooltip label={working}>
          <div role="group" aria-label={t('field.defense')}>
            <span className="dim small">{t('field.defense')}</span>
            <span className="figure">{same ? ranged.total : `${ranged.total}/${melee.total}`}</span>
          </div>
        </Tooltip>
      </div>
      <dl className="facts">
        {who.type === 'player' && (
          <Fact label={t('field.voidPoints')}>
            <Track
              large
              label={t('field.voidPoints')}
              value={stats.voidPoints}
              max={MOST_VOID_POINTS}
              onChange={(voidPoints) =>
                send('character.edit', { id: who.id, stats: { voidPoints } satisfies Patch['character'] })
              }
            />
          </Fact>
        )}
        <Fact label={t('field.defense')}>
          <span className="dim small grow">{working}</span>
          <span title={t('field.defenseBonus')}>
            <InlineNumber
              withSign
              label={t('field.defenseBonus')}
              value={stats.defenseBonus}
              onSave={(defenseBonus) => editStats(who, { defenseBonus })}
            />
          </span>
        </Fact>
      </dl>
    </>
  );
}

export function CharacterFacts({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  const stats = statsOf(who);
  return (
    <>
      {STORY_FIELDS.map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineText
            wide
            label={t(`field.${field}`)}
            value={stats[field]}
            onSave={(text) => editStats(who, { [field]: text })}
          />
        </Fact>
      ))}
      {(['experience', 'debt'] as const).map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineNumber
            label={t(`field.${field}`)}
            value={stats[field]}
            onSave={(value) => editStats(who, { [field]: value })}
          />
        </Fact>
      ))}
    </>
  );
}

export function PlaceFacts({ place }: { place: PlaceView }): ReactNode {
  const { t } = useWords();
  return (
    <Fact label={t('field.defense')}>
      <InlineNumber
        label={t('field.defense')}
        value={placeStatsOf(place).defense}
        onSave={(defense) =>
          attempt('place.edit', { id: place.id, stats: { defense } satisfies Patch['place'] })
        }
      />
    </Fact>
  );
}
