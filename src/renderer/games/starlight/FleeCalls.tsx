import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Patch } from '#rules/starlight/stats';
import { send } from '../../api/commands';
import { Warning } from '../../ui/Dialog';
import { useWords } from '../../ui/words';
import { OddsButton } from './OddsButton';
import type { BattleProps } from './battle';

/** Asks the GM about each wounded NPC, without stopping the battle. */
export function FleeCalls({ battle, fighters }: BattleProps): ReactNode {
  const { t } = useWords();
  return fighters.map(({ who }) => {
    const figures = battle.fighters.find(({ id }) => id === who.id);
    const characterId = who.id;
    return (
      figures?.wantsToFlee && (
        <div
          key={who.id}
          className="row problem"
          role="group"
          aria-label={t('starlight.battle.wantsToFlee', { who })}
        >
          <span className="grow">
            <Warning>{t('starlight.battle.wantsToFlee', { who })}</Warning>
          </span>
          <OddsButton
            filled={Boolean(figures.escapes?.flee.chance.value)}
            label="starlight.battle.flee"
            task={figures.escapes?.flee}
            run={() => send('starlight.flee', { characterId })}
          />
          <Button size="compact-sm" onClick={() => send('starlight.letGo', { characterId })}>
            {t('starlight.battle.letGo')}
          </Button>
          <Button
            size="compact-sm"
            onClick={() =>
              send('encounter.editFighter', {
                characterId,
                stats: { fightsOn: true } satisfies Patch['fighter'],
              })
            }
          >
            {t('field.fightsOn')}
          </Button>
        </div>
      )
    );
  });
}
