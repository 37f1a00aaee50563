import { UnstyledButton } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import type { Text } from '#rules/core/words';
import { skillOf } from '#rules/deep-sleep/crew/skills';
import { CHARACTERISTICS, HIGHEST_SKILL, SKILL_GROUPS, statsOf, type Skill } from '#rules/deep-sleep/stats';
import { attempt, send } from '../../../api/commands';
import { useView } from '../../../api/queries';
import { TemplateField } from '../../../parts/items/shared-fields';
import { FormDialog, openDialog } from '../../../ui/Dialog';
import { Panel } from '../../../ui/Panel';
import { Pips } from '../../../ui/Pips';
import { ActionButtons, ActionMenu } from '../../../ui/actions';
import { CheckField, ChoiceField, NumberField, optionsOf, TextField, useDraft } from '../../../ui/fields';
import { required } from '../../../ui/typed';
import { useWords } from '../../../ui/words';
import { checkAction } from './CheckDialog';
import { knownSkills } from './skill-options';

type Values = Pick<Skill, 'group' | 'characteristic' | 'psionic'> & {
  code: string | undefined;
  name: Text;
  level: number | null;
};

const OWN: Values = {
  code: undefined,
  name: '',
  group: 'other',
  characteristic: 'mind',
  psionic: false,
  level: 1,
};

function SkillDialog({ who, skill }: { who: Character; skill?: Skill }): ReactNode {
  const words = useWords();
  const { t } = words;
  const offered = knownSkills(useView('view.people', {}), words).filter(({ code }) => !skillOf(who, code));
  const { values, bind, set } = useDraft<Values>(skill ?? OWN);
  return (
    <FormDialog
      title={t(skill ? 'field.skill' : 'sleep.skills.add')}
      width={560}
      submitLabel={t(skill ? 'action.save' : 'action.add')}
      onSubmit={() =>
        attempt('deep-sleep.setSkill', {
          ...values,
          characterId: who.id,
          level: required(values.level, 'level'),
        })
      }
      aside={<CheckField label={t('sleep.skills.psionic')} {...bind('psionic')} />}
    >
      {!skill && (
        <TemplateField
          templates={offered.map((each) => ({ ...each, template: each.code }))}
          value={values.code ?? null}
          onChange={(chosen) =>
            set({ ...(offered.find(({ code }) => code === chosen?.code) ?? OWN), level: values.level })
          }
        />
      )}
      <TextField first={Boolean(skill)} label={t('field.name')} {...bind('name')} />
      <div className="fields">
        <ChoiceField
          label={t('sleep.skills.group')}
          options={optionsOf(SKILL_GROUPS, (group) => t(`sleep.group.${group}`))}
          {...bind('group')}
        />
        <ChoiceField
          label={t('field.characteristic')}
          options={optionsOf(CHARACTERISTICS, (field) => t(`field.${field}`))}
          {...bind('characteristic')}
        />
        <NumberField label={t('field.level')} {...bind('level')} />
      </div>
    </FormDialog>
  );
}

function SkillRow({ who, skill }: { who: Character; skill: Skill }): ReactNode {
  const { t, say } = useWords();
  const { code, name, characteristic, level, psionic } = skill;
  const setLevel = (next: number): void =>
    send('deep-sleep.setSkill', { characterId: who.id, code, level: next });
  return (
    <li className="row" aria-label={say(name)}>
      <UnstyledButton
        className="grow"
        fz="inherit"
        aria-label={`${t('check.of', { ability: name })}, ${t(`field.${characteristic}`)}`}
        onClick={checkAction({ id: who.id, skill: code, characteristic }).run}
      >
        {say(name)} <span className="dim small">{t(`field.${characteristic}`)}</span>
      </UnstyledButton>
      {psionic && !statsOf(who).psionics && <span className="tag warn">{t('sleep.skills.locked')}</span>}
      <Pips
        label={`${say(name)}: ${t('field.level')}`}
        value={level}
        max={HIGHEST_SKILL}
        onChange={setLevel}
      />
      <span className="figure">+{level}</span>
      <ActionMenu
        of={say(name)}
        actions={[
          {
            label: 'action.edit',
            icon: IconPencil,
            run: () => openDialog(<SkillDialog who={who} skill={skill} />),
          },
          { label: 'action.remove', icon: IconTrash, run: () => setLevel(0) },
        ]}
      />
    </li>
  );
}

export function Skills({ who }: { who: Character }): ReactNode {
  const { t } = useWords();
  const groups = Map.groupBy(statsOf(who).skills, ({ group }) => group);
  return (
    <Panel
      title={t('field.skills')}
      actions={
        <ActionButtons
          actions={[
            { label: 'sleep.skills.add', icon: IconPlus, run: () => openDialog(<SkillDialog who={who} />) },
          ]}
        />
      }
    >
      {groups.size === 0 && <p className="hint">{t('sleep.skills.empty')}</p>}
      <dl className="facts" style={{ alignItems: 'baseline', rowGap: 0 }}>
        {SKILL_GROUPS.filter((group) => groups.has(group)).map((group) => [
          <dt key={group}>{t(`sleep.group.${group}`)}</dt>,
          <dd key={`${group} list`}>
            <ul>
              {groups.get(group)?.map((skill) => (
                <SkillRow key={skill.code} who={who} skill={skill} />
              ))}
            </ul>
          </dd>,
        ])}
      </dl>
    </Panel>
  );
}
