// What the battle asks of the GM, without stopping it.
import { Button, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { STAGES } from '#rules/starlight/stats';
import { send } from '../api/commands';
import { useWords } from '../api/words';
import { Warning } from '../controls/Dialog';
import type { BattleProps } from './battle';
import { OddsButton } from './TurnBar';

export function Stages({ battle: { stage, waiting, actor }, fighters }: BattleProps): ReactNode {
  const { t, say } = useWords();
  const next = waiting.flatMap(
    (id) => fighters.find(({ who }) => who.id === id && id !== actor?.id)?.who.name ?? [],
  );
  return (
    <div className="row" style={{ gap: 14 }}>
      <div className="stages" role="group" aria-label={t('field.battleStage')}>
        {STAGES.map((each, index) => (
          <UnstyledButton
            key={each}
            aria-current={each === stage && 'step'}
            onClick={() => each !== stage && send('starlight.setStage', { stage: each })}
          >
            {`${index + 1} ${t(`starlight.stage.${each}`)}`}
          </UnstyledButton>
        ))}
      </div>
      {actor && (
        <span className="dim small clip grow" style={{ textAlign: 'right' }} title={say(next)}>
          {next.length > 0 ? t('starlight.battle.then', { people: next }) : t('starlight.battle.lastTurn')}
        </span>
      )}
    </div>
  );
}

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
            onClick={() => send('encounter.editFighter', { characterId, stats: { fightsOn: true } })}
          >
            {t('field.fightsOn')}
          </Button>
        </div>
      )
    );
  });
}
