import { SegmentedControl } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Character } from '#rules/common/model/records';
import { PLAIN, type Approach } from '#rules/deep-sleep/crew/approach';
import { skillOf } from '#rules/deep-sleep/crew/skills';
import { CHARACTERISTICS, readHouseRules, statsOf, type Characteristic } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { attempt } from '../../../api/commands';
import { useLiveQuery, useStatus } from '../../../api/queries';
import { CheckFrame } from '../../../parts/people/check';
import { OpponentField, RollersField, useCandidates } from '../../../parts/people/rollers';
import { openDialog } from '../../../ui/Dialog';
import { Odds } from '../../../ui/Odds';
import { Stepper } from '../../../ui/Stepper';
import { Toggle } from '../../../ui/Toggle';
import type { Action } from '../../../ui/actions';
import { ChoiceField, optionsOf, type Binding } from '../../../ui/fields';
import { somebody } from '../../../ui/typed';
import { useDialogKeys } from '../../../ui/use-shortcuts';
import { useWords } from '../../../ui/words';
import { CircumstanceFields, complicationKeys, LiveOdds, Objections, OddsLine } from '../rolls';
import { HelperField } from './HelperField';
import { TraitToggles } from './TraitToggles';
import { knownSkills, type KnownSkill } from './skill-options';

interface Roller extends Approach {
  characterId: number;
  characteristic: Characteristic;
  skill?: string;
  noSkill?: number;
}

type Start = Partial<Pick<Roller, 'characteristic' | 'skill'>> & { id?: number; portId?: number };

/** A skill brings its usual characteristic, and whoever helped with another one no longer does. */
function withSkill(roller: Roller, skill: KnownSkill | undefined): Roller {
  const characteristic = skill?.characteristic ?? roller.characteristic;
  return { ...roller, skill: skill?.code, characteristic, helperId: undefined };
}

function RollerFields({
  who,
  people,
  value,
  onChange,
}: Binding<Roller> & { who: Character; people: Character[] }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { noSkill } = readHouseRules(useStatus().campaign);
  const { skills } = statsOf(who);
  const lacking = knownSkills(people, words).filter(({ code }) => !skillOf(who, code));
  const untrained = lacking.find(({ code }) => code === value.skill);
  const use = (skill: KnownSkill | undefined): void => onChange(withSkill(value, skill));
  return (
    <div className="column" style={{ gap: 6 }}>
      <div className="row wrap">
        <SegmentedControl
          aria-label={t('field.characteristic')}
          data={optionsOf(CHARACTERISTICS, (field) => `${t(`field.${field}`)} ${statsOf(who)[field]}`)}
          value={value.characteristic}
          onChange={(characteristic) => onChange({ ...value, characteristic })}
        />
        <HelperField
          people={people.filter((other) => other !== who)}
          skill={value.skill}
          value={value.helperId}
          onChange={(helperId) => onChange({ ...value, helperId })}
        />
      </div>
      <div className="row wrap" role="group" aria-label={t('field.skill')}>
        {skills.map((skill) => (
          <Toggle
            key={skill.code}
            label={`${say(skill.name)} ${signed(skill.level)}`}
            value={value.skill === skill.code}
            onChange={(on) => use(on ? skill : undefined)}
          />
        ))}
        <ChoiceField
          bare
          label={t('field.noSkill')}
          options={[
            { value: null, label: t('sleep.check.untrained') },
            ...lacking.map(({ code, name }) => ({ value: code, label: say(name) })),
          ]}
          value={untrained?.code ?? null}
          onChange={(code) => use(lacking.find((skill) => skill.code === code))}
        />
        {untrained && (
          <Stepper
            label={t('field.noSkill')}
            value={value.noSkill ?? noSkill}
            onChange={(penalty) => onChange({ ...value, noSkill: penalty })}
          />
        )}
      </div>
      <div className="row wrap">
        <TraitToggles
          who={who}
          characteristic={value.characteristic}
          value={value}
          onChange={(approach) => onChange({ ...value, ...approach })}
        />
        <CircumstanceFields value={value} onChange={(given) => onChange({ ...value, ...given })} />
      </div>
    </div>
  );
}

function CheckDialog({ id, characteristic = 'body', skill, portId }: Start): ReactNode {
  const { t, say } = useWords();
  const { people, likeliest } = useCandidates(id);
  const [roller, setRoller] = useState<Roller>({
    ...PLAIN,
    characterId: likeliest?.id ?? 0,
    characteristic,
    skill,
  });
  const [defender, setDefender] = useState<Roller>();
  const who = people.find((each) => each.id === roller.characterId);
  const others = people.filter((each) => each !== who);
  const rival = others.find((each) => each.id === defender?.characterId);
  const odds = useLiveQuery(
    'deep-sleep.checkOdds',
    who ? { attacker: roller, defender: rival && defender } : null,
  );
  const contest = rival && odds?.status === 'done' ? odds.result : undefined;

  const pick = (characterId: number | undefined): void =>
    setRoller(
      characterId === undefined
        ? roller
        : { ...roller, characterId, traits: undefined, invoke: undefined, helperId: undefined },
    );
  function nextSkill(): void {
    const skills = who ? statsOf(who).skills : [];
    setRoller(withSkill(roller, skills[skills.findIndex(({ code }) => code === roller.skill) + 1]));
  }
  useDialogKeys([
    ...CHARACTERISTICS.map((field) => ({
      strokes: [field.charAt(0)],
      run: () => setRoller({ ...roller, characteristic: field }),
    })),
    { strokes: ['s'], run: nextSkill },
    ...complicationKeys({ value: roller, onChange: setRoller }),
  ]);

  function submit(): Promise<Outcome> {
    somebody(people);
    if (portId !== undefined) return attempt('deep-sleep.haggle', { ...roller, portId });
    return rival && defender
      ? attempt('deep-sleep.opposed', { attacker: roller, defender })
      : attempt('deep-sleep.check', roller);
  }

  return (
    <CheckFrame keys="sleep.check.keys" haggling={portId !== undefined} onSubmit={submit}>
      <RollersField people={people} value={[roller.characterId]} onChange={([picked]) => pick(picked)} />
      {who && <RollerFields who={who} people={people} value={roller} onChange={setRoller} />}
      {portId === undefined && (
        <div className="fields" style={{ gridTemplateColumns: 'minmax(0, 360px)' }}>
          <OpponentField
            rivals={others}
            value={rival?.id ?? null}
            onChange={(characterId) =>
              setDefender(
                characterId === null
                  ? undefined
                  : { ...PLAIN, characterId, characteristic: roller.characteristic },
              )
            }
          />
        </div>
      )}
      {rival && defender && (
        <RollerFields who={rival} people={people} value={defender} onChange={setDefender} />
      )}
      {contest?.defender && contest.win ? (
        <div className="column tight">
          <OddsLine of={say(who ?? null)} odds={contest} />
          <OddsLine of={say(rival ?? null)} odds={contest.defender} />
          <p>
            {t('sleep.check.wins', { who: who ?? null })} <Odds chance={contest.win} />
          </p>
          <Objections objections={contest.objections} />
        </div>
      ) : (
        <LiveOdds outcome={odds} />
      )}
    </CheckFrame>
  );
}

export function haggle(portId: number): void {
  openDialog(<CheckDialog characteristic="charisma" skill="trade" portId={portId} />);
}

export function checkAction(start: Start = {}): Action {
  return { label: 'check.title', icon: IconDice5, run: () => openDialog(<CheckDialog {...start} />) };
}
