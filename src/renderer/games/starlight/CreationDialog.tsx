import { Button, SegmentedControl } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#rules/common/model/records';
import type { Text, WordKey } from '#rules/core/words';
import { freshPerk, idealPerk, PERKS } from '#rules/starlight/content/perks';
import { faultsOf, IDEAL_BONUSES, idealBonus } from '#rules/starlight/perks';
import { profession, shippedProfession, SLOT_SIDES, SLOTS } from '#rules/starlight/professions';
import {
  CHARACTERISTICS,
  HEALTH,
  itemStatsOf,
  STARTING_LEVEL,
  statsOf,
  type CharacterStats,
  type Perk,
} from '#rules/starlight/stats';
import { signed } from '#words/translator';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { CHARACTER_TYPES } from '../../parts/people/character-actions';
import { go } from '../../parts/routes/route';
import { FormDialog, Warning } from '../../ui/Dialog';
import { ChoiceField, optionsOf, TextField, useDraft, type Binding, type Option } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { PerkChoice } from './PerkChoice';
import { IdealChoice, ownPerk, raising, settled } from './PerkFields';
import { ProfessionField } from './professions';

interface Values {
  name: string;
  player: string;
  type: (typeof CHARACTER_TYPES)[number];
  healthMax: number;
  mainProfession: Text | null;
  secondaryProfession: Text | null;
  perks: Perk[];
  weapon: string | null;
  armour: string | null;
}

const LEVELS = ['ordinary', 'hero', 'superhuman'] as const;

const FIRST_PROFESSIONS = ['pilot', 'mechanic', 'medic', 'trader', 'navigator'] as const;

/** Offers what nobody in the party has, so that accepting the defaults does not make the same hero again. */
function startAmong(party: CharacterStats[]): Values {
  const held = party.flatMap(({ perks }) => perks);
  const taken = new Set(party.map(({ mainProfession }) => shippedProfession(mainProfession)));
  return {
    name: '',
    player: '',
    type: 'player',
    healthMax: HEALTH.hero,
    mainProfession: profession(FIRST_PROFESSIONS.find((id) => !taken.has(id)) ?? 'pilot'),
    secondaryProfession: profession('guard'),
    perks: [
      idealPerk('action', IDEAL_BONUSES[0]),
      idealPerk('stealth', IDEAL_BONUSES[1]),
      freshPerk('medal', held) ?? PERKS.famousFace,
      freshPerk('flaw', held) ?? PERKS.gambler,
    ],
    weapon: 'pistol',
    armour: 'leatherJacket',
  };
}

/** Taking the other ideal perk's characteristic swaps the two. */
function withIdeal(perks: Perk[], index: number, chosen: Perk): Perk[] {
  const freed = perks[index]?.characteristic;
  return perks
    .map((perk) => (freed && perk.characteristic === chosen.characteristic ? raising(perk, freed) : perk))
    .with(index, chosen);
}

function Step({ number, title }: { number: number; title: WordKey }): ReactNode {
  return <h3 className="caption">{`${number} · ${useWords().t(title)}`}</h3>;
}

export function CreationDialog(): ReactNode {
  const { t, say } = useWords();
  const { items } = useView('view.catalogue', {});
  const party = useView('view.people', {}).filter((who) => who.type === 'player' && !who.archived);
  const { values, bind, set } = useDraft(startAmong(party.map(statsOf)));
  const { weapon, armour, ...fields } = values;
  const perks = values.perks.map(settled);
  const ofKinds = (...kinds: Perk['kind'][]): (Binding<Perk> & { index: number })[] =>
    values.perks.flatMap((value, index) =>
      kinds.includes(value.kind)
        ? { index, value, onChange: (perk: Perk) => set({ perks: values.perks.with(index, perk) }) }
        : [],
    );
  const gear = (...roles: (Item['role'] | undefined)[]): Option<string | null>[] => [
    { value: null, label: t('value.none') },
    ...items
      .filter(({ role, stats = {} }) => roles.includes(role) && !itemStatsOf({ stats }).natural)
      .map(({ template, name }) => ({ value: template, label: say(name) })),
  ];
  const nextSkill = freshPerk('skill', values.perks) ?? ownPerk('skill');

  return (
    <FormDialog
      title={t('party.new')}
      width={1000}
      submitLabel={t('action.create')}
      onSubmit={() =>
        attempt('starlight.createCharacter', { ...fields, perks, items: [weapon ?? [], armour ?? []].flat() })
      }
      onDone={({ id }) => go('party', id)}
      aside={faultsOf({ ...values, perks }).map((fault, line) => (
        <Warning key={line}>{say(fault)}</Warning>
      ))}
    >
      <div className="fields creation" style={{ gap: 24 }}>
        <div className="column">
          <Step number={1} title="starlight.creation.who" />
          <div className="fields">
            <TextField first label={t('party.name')} {...bind('name')} />
            <TextField label={t('field.player')} {...bind('player')} />
            <ChoiceField
              label={t('field.type')}
              options={optionsOf(CHARACTER_TYPES, (type) => t(`party.type.${type}`))}
              {...bind('type')}
            />
          </div>
          <SegmentedControl
            aria-label={t('field.health')}
            data={LEVELS.map((level) => ({
              value: HEALTH[level],
              label: t(`starlight.health.${level}`, { health: HEALTH[level] }),
            }))}
            {...bind('healthMax')}
          />
          <Step number={2} title="starlight.creation.ideals" />
          {ofKinds('ideal').map(({ index, value, onChange }) => (
            <div key={index} className="fields">
              <IdealChoice
                label={t('starlight.creation.raises', { bonus: signed(value.dice) })}
                value={value}
                onChange={(chosen) => set({ perks: withIdeal(values.perks, index, chosen) })}
              />
              <TextField
                label={t('starlight.creation.called')}
                value={value.name}
                onChange={(name) => onChange({ ...value, name })}
              />
            </div>
          ))}
          <div className="tiles">
            {CHARACTERISTICS.map((each) => (
              <div
                key={each}
                role="group"
                aria-label={t(`field.${each}`)}
                title={t(`starlight.uses.${each}`)}
              >
                <span className="dim small">{t(`field.${each}`)}</span>
                <span className="figure">{STARTING_LEVEL + idealBonus(perks, each)}</span>
              </div>
            ))}
          </div>
          <Step number={3} title="starlight.professions" />
          <div className="fields">
            {SLOTS.map((slot) => (
              <ProfessionField
                key={slot}
                label={t(`starlight.slot.${slot}`, { sides: SLOT_SIDES[slot] })}
                {...bind(`${slot}Profession`)}
              />
            ))}
          </div>
        </div>
        <div className="column">
          <Step number={4} title="starlight.creation.medalAndFlaw" />
          {ofKinds('medal', 'flaw').map(({ index, ...binding }) => (
            <PerkChoice key={index} {...binding} />
          ))}
          <Step number={5} title="starlight.creation.skills" />
          {ofKinds('skill').map(({ index, ...binding }) => (
            <PerkChoice
              key={index}
              {...binding}
              onRemove={() => set({ perks: values.perks.toSpliced(index, 1) })}
            />
          ))}
          <div className="row">
            <Button
              size="compact-sm"
              leftSection={<IconPlus />}
              onClick={() => set({ perks: [...values.perks, nextSkill] })}
            >
              {t('starlight.creation.addSkill')}
            </Button>
          </div>
          <Step number={6} title="starlight.creation.gear" />
          <div className="fields">
            <ChoiceField label={t('items.role.weapon')} options={gear('weapon')} {...bind('weapon')} />
            <ChoiceField label={t('items.role.armor')} options={gear('armor', 'suit')} {...bind('armour')} />
          </div>
        </div>
      </div>
    </FormDialog>
  );
}
