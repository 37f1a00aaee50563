import './ring.css';
import { Radio, Tooltip, UnstyledButton } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Item, Stats } from '#rules/common/records';
import type { CharacterView } from '#rules/common/views/crew';
import type { PlaceView } from '#rules/common/views/places';
import {
  ABILITIES,
  ATTACK_KINDS,
  CORRUPTION_READINGS,
  MOST_VOID_POINTS,
  placeStatsOf,
  readHouseRules,
  statsOf,
  STORY_FIELDS,
  type CharacterStats as Block,
  type ItemStats,
} from '#rules/ring/stats';
import { attempt, send } from '../api/commands';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { openDialog } from '../controls/Dialog';
import { CheckField, ChoiceField, NumberField, optionsOf, TextField, type Binding } from '../controls/fields';
import { InlineNumber, InlineText } from '../controls/Inline';
import { Fact } from '../controls/Panel';
import { Track } from '../controls/Pips';
import type { HouseRulesProps } from '../game-ui';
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
      <div className="abilities">
        {ABILITIES.map((ability) => (
          <div key={ability}>
            <UnstyledButton
              className="row dim small"
              fz={12}
              aria-label={t('ring.check.of', { ability: { field: ability } })}
              title={t(`ring.uses.${ability}`)}
              onClick={() => openDialog(<CheckDialog id={who.id} ability={ability} />)}
            >
              {t(`field.${ability}`)}
              <IconDice5 />
            </UnstyledButton>
            <InlineNumber
              withSign
              label={t(`field.${ability}`)}
              value={stats[ability]}
              onSave={(value) => editStats(who, { [ability]: value })}
            />
          </div>
        ))}
        <Tooltip label={working}>
          <div role="group" aria-label={t('field.defense')}>
            <span className="dim small">{t('field.defense')}</span>
            <span className="figure">{same ? ranged.total : `${ranged.total}/${melee.total}`}</span>
          </div>
        </Tooltip>
      </div>
      <dl className="facts">
        <Fact label={t('field.voidPoints')}>
          <Track
            large
            label={t('field.voidPoints')}
            value={stats.voidPoints}
            max={MOST_VOID_POINTS}
            onChange={(voidPoints) => send('character.edit', { id: who.id, stats: { voidPoints } })}
          />
        </Fact>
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
        onSave={(defense) => attempt('place.edit', { id: place.id, stats: { defense } })}
      />
    </Fact>
  );
}

export function ItemFields({ role, value, onChange }: Binding<Stats> & { role: Item['role'] }): ReactNode {
  const { t } = useWords();
  // Not validated here: a value that is half typed is for main to reject, with its cause.
  const {
    attack = null,
    damage = '',
    armor = 0,
    armorAgainst = null,
    heavy = false,
    shield = false,
    thrusters = false,
  }: Partial<ItemStats> = value;
  const set = (patch: Partial<ItemStats>): void => onChange({ ...value, ...patch });
  const kinds = optionsOf(ATTACK_KINDS, (kind) => t(`ring.attack.${kind}`));
  if (role === 'armor' || role === 'suit') {
    return (
      <div className="fields" style={{ alignItems: 'end' }}>
        <NumberField
          label={t('field.armor')}
          value={armor}
          onChange={(bonus) => set({ armor: bonus ?? 0 })}
        />
        <ChoiceField
          label={t('field.armorAgainst')}
          options={[{ value: null, label: t('ring.attack.any') }, ...kinds]}
          value={armorAgainst}
          onChange={(kind) => set({ armorAgainst: kind })}
        />
        {role === 'armor' && (
          <CheckField
            label={t('field.shield')}
            value={shield}
            onChange={(checked) => set({ shield: checked })}
          />
        )}
        {role === 'suit' && (
          <CheckField
            label={t('field.heavy')}
            value={heavy}
            onChange={(checked) => set({ heavy: checked })}
          />
        )}
      </div>
    );
  }
  if (role === 'gear' && attack === null)
    return (
      <CheckField
        label={t('field.thrusters')}
        value={thrusters}
        onChange={(checked) => set({ thrusters: checked })}
      />
    );
  return (
    (role === 'weapon' || attack !== null) && (
      <div className="fields">
        <ChoiceField
          label={t('field.attack')}
          options={[{ value: null, label: t('value.none') }, ...kinds]}
          value={attack}
          onChange={(kind) => set({ attack: kind })}
        />
        <TextField
          label={t('field.damage')}
          placeholder="1d6"
          value={damage}
          onChange={(text) => set({ damage: text })}
        />
      </div>
    )
  );
}

function CorruptionChoice({
  stats,
  onChange,
  labelled,
}: {
  stats: Stats;
  onChange: (patch: Stats) => void;
  labelled?: boolean;
}): ReactNode {
  const { t } = useWords();
  const label = t('field.corruption');
  return (
    <Radio.Group
      {...(labelled ? { label } : { 'aria-label': label })}
      value={readHouseRules({ stats }).corruption}
      onChange={(corruption) => onChange({ corruption })}
    >
      <div className="column tight" style={{ paddingBlock: 4 }}>
        {CORRUPTION_READINGS.map((reading) => (
          <Radio key={reading} value={reading} label={t(`ring.reading.${reading}`)} />
        ))}
      </div>
    </Radio.Group>
  );
}

export function FoundingRules({ value, onChange }: Binding<Stats>): ReactNode {
  return <CorruptionChoice labelled stats={value} onChange={onChange} />;
}

export function HouseRules({ stats, onSave }: HouseRulesProps): ReactNode {
  const { t } = useWords();
  const rules = readHouseRules({ stats });
  return (
    <>
      {(['itemRepairPrice', 'vehicleRepairPrice'] as const).map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineNumber
            label={t(`field.${field}`)}
            value={rules[field]}
            onSave={(price) => onSave({ [field]: price })}
          />
          <span className="dim">{t('ring.good.holos').toLowerCase()}</span>
        </Fact>
      ))}
      <Fact label={t('field.corruption')}>
        <CorruptionChoice stats={stats} onChange={(patch) => void onSave(patch)} />
      </Fact>
    </>
  );
}
