import { IconFirstAidKit, IconShield } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { CharacterView, CrewView } from '#rules/common/crew/views';
import type { Character } from '#rules/common/model/records';
import { CHARACTERISTICS, statsOf, STORY_FIELDS, type CharacterStats as Block } from '#rules/starlight/stats';
import { isWounded } from '#rules/starlight/wounds';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { ExperienceFact } from '../../parts/people/ExperienceFact';
import { InlineText } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import { StatTile } from '../../ui/StatTile';
import type { Action } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { checkAction } from './CheckDialog';

export const NPC_FLAGS = ['fearless', 'breathless'] as const;

export function editStats({ id }: Character, stats: Partial<Block>): Promise<Outcome> {
  return attempt('character.edit', { id, stats });
}

export function medbayAction({ id, status }: Character): Action | false {
  return (
    status === 'dead' && {
      label: 'starlight.revive',
      icon: IconFirstAidKit,
      run: () => send('starlight.revive', { characterId: id }),
    }
  );
}

export function WoundTag({ who }: { who: Character }): ReactNode {
  const { t } = useWords();
  return (
    who.status !== 'dead' &&
    isWounded(who) && (
      <span className="tag warn" title={t('starlight.wounded.about')}>
        {t('starlight.wounded').toLowerCase()}
      </span>
    )
  );
}

export function Standing({ who }: { who: CrewView }): ReactNode {
  const { say } = useWords();
  const { name, protection } = useView('view.starlight.armour', { id: who.id });
  return (
    <span className="row">
      <span className="row figure" style={{ gap: 2 }} title={say(name)}>
        <IconShield className="dim" />
        {protection}
      </span>
      <WoundTag who={who} />
    </span>
  );
}

export function CharacterStats({ who }: { who: CharacterView }): ReactNode {
  const { t, say } = useWords();
  const stats = statsOf(who);
  const armour = useView('view.starlight.armour', { id: who.id });
  return (
    <>
      <div className="tiles">
        {CHARACTERISTICS.map((each) => (
          <StatTile
            key={each}
            label={t(`field.${each}`)}
            about={t(`starlight.uses.${each}`)}
            value={stats[each]}
            onSave={(value) => editStats(who, { [each]: value })}
            onRoll={checkAction(who.id, each).run}
          />
        ))}
      </div>
      <div className="row wrap">
        <span className="dim">{t('field.protection')}</span>
        <span className="figure strong">{armour.protection}</span>
        <span className="dim grow">{armour.name && say(armour.name)}</span>
        <WoundTag who={who} />
      </div>
    </>
  );
}

export function CharacterFacts({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  return (
    <>
      {STORY_FIELDS.map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineText
            wide
            label={t(`field.${field}`)}
            value={statsOf(who)[field]}
            onSave={(text) => editStats(who, { [field]: text })}
          />
        </Fact>
      ))}
      <ExperienceFact who={who} />
    </>
  );
}
