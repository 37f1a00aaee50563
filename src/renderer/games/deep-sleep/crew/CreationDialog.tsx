import { Autocomplete } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { SKILLS } from '#rules/deep-sleep/content/skills';
import { TRAITS } from '#rules/deep-sleep/content/traits';
import { HIGHEST_STARTING_SKILL } from '#rules/deep-sleep/crew/creation';
import { ROLE_SKILLS } from '#rules/deep-sleep/ship/stations';
import {
  AVERAGE,
  CHARACTERISTICS,
  SKILL_GROUPS,
  type Characteristic,
  type CrewRole,
} from '#rules/deep-sleep/stats';
import type { Translator } from '#words/translator';
import { attempt } from '../../../api/commands';
import { useLiveResult, useView } from '../../../api/queries';
import { go } from '../../../parts/routes/route';
import { FormDialog, openDialog, Warning } from '../../../ui/Dialog';
import { Pips } from '../../../ui/Pips';
import { Stepper } from '../../../ui/Stepper';
import type { Action } from '../../../ui/actions';
import { TextField, useDraft, type Binding } from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import { RoleField } from './RoleField';
import { knownSkills, type KnownSkill } from './skill-options';

/** Whether each of a new character's traits is good. */
const TRAIT_SLOTS = [true, true, false];

interface Values extends Record<Characteristic, number> {
  name: string;
  player: string;
  crewRole: CrewRole | null;
  looks: string;
  temper: string;
  levels: Record<string, number>;
  traits: string[];
}

function Heading({
  title,
  left,
  children,
}: {
  title: string;
  left: number | undefined;
  children?: ReactNode;
}): ReactNode {
  const { t } = useWords();
  return (
    <div className="row">
      <h3 className="caption">{title}</h3>
      <span className="dim small clip">{children}</span>
      {left !== undefined && (
        <output className={`tag budget ${left < 0 ? 'warn' : left > 0 ? 'on' : ''}`} aria-label={title}>
          {t(left < 0 ? 'sleep.create.over' : 'sleep.create.left', { points: Math.abs(left) })}
        </output>
      )}
    </div>
  );
}

/** Each group is one stop for Tab, or there would be two dozen. */
function walkSkills(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  event.stopPropagation();
  const skills = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=slider]')];
  const at = skills.findIndex((skill) => skill === event.target);
  skills.at((at + (event.key === 'ArrowUp' ? -1 : 1)) % skills.length)?.focus();
}

function SkillPicker({
  value,
  onChange,
  crewRole,
  skills,
}: Binding<Values['levels']> & Pick<Values, 'crewRole'> & { skills: KnownSkill[] }): ReactNode {
  const { t, say } = useWords();
  return (
    <div className="skill-groups">
      {[...Map.groupBy(skills, ({ group }) => group)].map(([group, members]) => (
        <div key={group}>
          <div className="dim small">{t(`sleep.group.${group}`)}</div>
          <ul onKeyDownCapture={walkSkills}>
            {members.map(({ code, name, characteristic }, index) => (
              <li key={code} className="row">
                <Pips
                  large
                  skipped={index > 0}
                  label={say(name)}
                  value={value[code] ?? 0}
                  max={HIGHEST_STARTING_SKILL}
                  onChange={(level) => onChange({ ...value, [code]: level })}
                />
                <span className="clip">{say(name)}</span>
                {crewRole && ROLE_SKILLS[crewRole].includes(code) ? (
                  <span className="tag on">{t(`sleep.role.${crewRole}`).toLowerCase()}</span>
                ) : (
                  <span className="dim small">{t(`field.${characteristic}`)}</span>
                )}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function starterNamed(name: string, good: boolean, { say }: Translator): string | undefined {
  return Object.entries(TRAITS).find(
    ([, trait]) => trait.good === good && say(trait.name).toLowerCase() === name.trim().toLowerCase(),
  )?.[0];
}

function TraitPicker({ value, onChange }: Binding<string[]>): ReactNode {
  const words = useWords();
  const { t, say } = words;
  return (
    <div className="fields">
      {TRAIT_SLOTS.map((good, index) => (
        <div key={index}>
          <Autocomplete
            size="xs"
            aria-label={`${t(good ? 'sleep.traits.good' : 'sleep.traits.bad')} ${index + 1}`}
            placeholder={t(good ? 'sleep.create.goodTrait' : 'sleep.create.badTrait')}
            data={Object.values(TRAITS)
              .flatMap((trait) => (trait.good === good ? say(trait.name) : []))
              .filter((name) => !value.toSpliced(index, 1).includes(name))}
            value={value[index] ?? ''}
            onChange={(name) => onChange(value.with(index, name))}
          />
          <div className="dim small clip">
            {say(TRAITS[starterNamed(value[index] ?? '', good, words) ?? '']?.description ?? '\u00a0')}
          </div>
        </div>
      ))}
    </div>
  );
}

function CreationDialog(): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { values, bind } = useDraft<Values>({
    name: '',
    player: '',
    crewRole: null,
    looks: '',
    temper: '',
    body: AVERAGE,
    reflexes: AVERAGE,
    mind: AVERAGE,
    charisma: AVERAGE,
    will: AVERAGE,
    levels: {},
    traits: TRAIT_SLOTS.map(() => ''),
  });
  const { name, player, looks, temper, levels, traits: names, ...stats } = values;
  const own = knownSkills(useView('view.roster', {}), words).filter(
    ({ code }) => !Object.hasOwn(SKILLS, code),
  );
  const starters = SKILL_GROUPS.flatMap((group) =>
    Object.values(SKILLS).filter((skill) => skill.group === group && !skill.psionic),
  );
  const build = {
    skills: Object.entries(levels).map(([code, level]) => ({
      ...own.find((skill) => skill.code === code),
      code,
      level,
    })),
    traits: TRAIT_SLOTS.flatMap((good, index) => {
      const typed = names[index]?.trim();
      const code = starterNamed(typed ?? '', good, words);
      return !typed ? [] : code ? { code } : { name: typed, good };
    }),
  };
  const budget = useLiveResult('deep-sleep.budget', { ...build, stats });
  const { left, health = 0, stress = 0, warnings = [] } = budget ?? {};
  return (
    <FormDialog
      title={t('party.new')}
      width={1060}
      submitLabel={t('action.create')}
      onSubmit={() =>
        attempt('deep-sleep.createCharacter', { ...build, name, player, stats: { ...stats, looks, temper } })
      }
      onDone={({ id }) => go('party', id)}
      aside={
        warnings.length > 0 ? (
          <Warning>{warnings.map(say).join('. ')}</Warning>
        ) : (
          <span className="dim small">{t('sleep.create.later')}</span>
        )
      }
    >
      <div className="fields" style={{ gridTemplateColumns: '3fr 2fr 2fr 3fr 3fr' }}>
        <TextField first label={t('party.name')} {...bind('name')} />
        <TextField label={t('field.player')} {...bind('player')} />
        <RoleField {...bind('crewRole')} />
        <TextField label={t('field.looks')} {...bind('looks')} />
        <TextField label={t('field.temper')} {...bind('temper')} />
      </div>
      <div className="column tight">
        <Heading title={t('sleep.create.characteristics')} left={left?.characteristics}>
          {t('sleep.create.pools', { health, stress })}
        </Heading>
        <div className="tiles">
          {CHARACTERISTICS.map((field) => (
            <div key={field} title={t(`sleep.uses.${field}`)}>
              <span className="dim small">{t(`field.${field}`)}</span>
              <Stepper bare least={1} label={t(`field.${field}`)} {...bind(field)} />
            </div>
          ))}
        </div>
      </div>
      <div className="column tight">
        <Heading title={t('field.skills')} left={left?.skills}>
          {t('sleep.create.skillKeys')}
        </Heading>
        <SkillPicker skills={[...starters, ...own]} crewRole={values.crewRole} {...bind('levels')} />
      </div>
      <div className="column tight">
        <Heading title={t('field.traits')} left={left && left.goodTraits + left.badTraits} />
        <TraitPicker {...bind('traits')} />
      </div>
    </FormDialog>
  );
}

export const CREATE_CHARACTER: Action = {
  label: 'party.new',
  icon: IconUserPlus,
  run: () => openDialog(<CreationDialog />),
};
