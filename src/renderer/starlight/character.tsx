import { IconFirstAidKit, IconPencil, IconPlus, IconShield, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Character } from '#rules/common/records';
import type { CharacterView, CrewView } from '#rules/common/views/crew';
import { faultsOf, lacksOf } from '#rules/starlight/perks';
import { SLOT_SIDES, SLOTS } from '#rules/starlight/professions';
import {
  CHARACTERISTICS,
  statsOf,
  STORY_FIELDS,
  type CharacterStats as Block,
  type PerkFace,
} from '#rules/starlight/stats';
import { isWounded } from '#rules/starlight/wounds';
import { signed } from '#words/translator';
import { attempt, send } from '../api/commands';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { ActionButtons, IconButton, type Action } from '../controls/actions';
import { openDialog, Warning } from '../controls/Dialog';
import { CheckField } from '../controls/fields';
import { InlineText } from '../controls/Inline';
import { Fact, Panel } from '../controls/Panel';
import { StatTile } from '../controls/StatTile';
import { CheckDialog } from './CheckDialog';
import { PerkDialog } from './PerkDialog';
import { aboutProfession, isOwnProfession, ProfessionChoice } from './professions';

export const NPC_FLAGS = ['fearless', 'breathless'] as const;

function editStats({ id }: Character, stats: Partial<Block>): Promise<Outcome> {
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
            onRoll={() => openDialog(<CheckDialog id={who.id} using={each} />)}
          />
        ))}
      </div>
      <div className="row wrap">
        <span className="dim">{t('field.protection')}</span>
        <span className="figure strong">{armour.protection}</span>
        <span className="dim grow">{armour.name && say(armour.name)}</span>
        <WoundTag who={who} />
        <ActionButtons primary actions={[medbayAction(who)]} />
      </div>
    </>
  );
}

function Professions({ who }: { who: CharacterView }): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <dl className="facts">
      {SLOTS.map((slot) => {
        const field = `${slot}Profession` as const;
        const name = statsOf(who)[field];
        return (
          <Fact key={slot} label={t(`starlight.slot.${slot}`, { sides: SLOT_SIDES[slot] })}>
            <ProfessionChoice
              bare
              label={t(`field.${field}`)}
              value={name}
              onChange={(chosen) => send('character.edit', { id: who.id, stats: { [field]: chosen } })}
            />
            {isOwnProfession(name) ? (
              <InlineText
                label={t(`field.${field}`)}
                value={name}
                onSave={(own) => editStats(who, { [field]: own })}
              />
            ) : (
              <span className="dim small grow">{aboutProfession(name, words)}</span>
            )}
          </Fact>
        );
      })}
    </dl>
  );
}

function Face({ face: { name, dice, description }, raises }: { face: PerkFace; raises?: string }): ReactNode {
  const { say } = useWords();
  return (
    <div>
      <span className={`figure ${dice < 0 ? 'warn' : ''}`}>{signed(dice)}</span>{' '}
      <span className="strong">{say(name)}</span>{' '}
      <span className="dim">{[raises, say(description)].filter(Boolean).join(' · ')}</span>
    </div>
  );
}

function Perks({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  return (
    <table className="grid">
      <tbody>
        {statsOf(who).perks.map((perk, index) => (
          <tr key={index}>
            <td className="snug dim">{t(`starlight.perk.kind.${perk.kind}`)}</td>
            <td>
              <Face
                face={perk}
                raises={perk.characteristic ? t(`field.${perk.characteristic}`) : undefined}
              />
              {perk.drawback && <Face face={perk.drawback} />}
            </td>
            <td className="snug">
              <span className="row" style={{ gap: 0 }}>
                <IconButton
                  label={t('action.editOf', { name: perk.name })}
                  icon={IconPencil}
                  run={() => openDialog(<PerkDialog who={who} index={index} />)}
                />
                <IconButton
                  label={t('action.removeOf', { name: perk.name })}
                  icon={IconTrash}
                  run={() => send('starlight.removePerk', { characterId: who.id, index })}
                />
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CharacterPanels({ who }: { who: CharacterView }): ReactNode {
  const { t, say } = useWords();
  const stats = statsOf(who);
  const lacks = who.type === 'player' ? lacksOf(stats) : [];
  const add: Action = {
    label: 'starlight.perk.add',
    icon: IconPlus,
    run: () => openDialog(<PerkDialog who={who} />),
  };
  return (
    <Panel title={t('starlight.build')} actions={<ActionButtons actions={[add]} />}>
      <div className="column">
        <Professions who={who} />
        {stats.perks.length > 0 && <Perks who={who} />}
        {faultsOf(stats).map((fault, line) => (
          <Warning key={line}>{say(fault)}</Warning>
        ))}
        {lacks.length > 0 && <p className="dim">{t('starlight.lacks', { lacks })}</p>}
        {who.type !== 'player' && (
          <div className="row wrap" style={{ gap: '6px 18px' }}>
            {NPC_FLAGS.map((flag) => (
              <CheckField
                key={flag}
                label={t(`field.${flag}`)}
                value={stats[flag]}
                onChange={(on) => send('character.edit', { id: who.id, stats: { [flag]: on } })}
              />
            ))}
          </div>
        )}
      </div>
    </Panel>
  );
}

export function CharacterFacts({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  return STORY_FIELDS.map((field) => (
    <Fact key={field} label={t(`field.${field}`)}>
      <InlineText
        wide
        label={t(`field.${field}`)}
        value={statsOf(who)[field]}
        onSave={(text) => editStats(who, { [field]: text })}
      />
    </Fact>
  ));
}
