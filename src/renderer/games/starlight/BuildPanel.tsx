import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '#rules/common/crew/views';
import { faultsOf, lacksOf } from '#rules/starlight/perks';
import { SLOT_SIDES, SLOTS } from '#rules/starlight/professions';
import { statsOf, type PerkFace } from '#rules/starlight/stats';
import { signed } from '#words/translator';
import { send } from '../../api/commands';
import { openDialog, Warning } from '../../ui/Dialog';
import { InlineText } from '../../ui/Inline';
import { Fact, Panel } from '../../ui/Panel';
import { ActionButtons, IconButton, type Action } from '../../ui/actions';
import { CheckField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { PerkDialog } from './PerkDialog';
import { editStats, NPC_FLAGS } from './character';
import { describePerk } from './describe-perk';
import { aboutProfession, isOwnProfession, ProfessionChoice } from './professions';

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

function Face({ face }: { face: PerkFace }): ReactNode {
  const words = useWords();
  return (
    <div>
      <span className={`figure ${face.dice < 0 ? 'warn' : ''}`}>{signed(face.dice)}</span>{' '}
      <span className="strong">{words.say(face.name)}</span>{' '}
      <span className="dim">{describePerk(face, words)}</span>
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
              <Face face={perk} />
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

export function BuildPanel({ who }: { who: CharacterView }): ReactNode {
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
