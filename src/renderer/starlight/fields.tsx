// Starlight's share of the common dialogs and panels. Nothing is validated here: main rejects, with the cause.
import type { ReactNode } from 'react';
import type { Item, Stats } from '#rules/common/records';
import type { PlaceView } from '#rules/common/views/places';
import { SLOT_SIDES, SLOTS } from '#rules/starlight/professions';
import {
  CHARACTERISTICS,
  CREDITS,
  readHouseRules,
  starlightStats,
  STARTING_LEVEL,
  WEAPON_TYPES,
  type CharacterStats,
  type ItemStats,
} from '#rules/starlight/stats';
import { tableRow, type WeaponRow } from '#rules/starlight/weapons';
import { attempt } from '../api/commands';
import { useStatus } from '../api/queries';
import { useWords } from '../api/words';
import { CheckField, ChoiceField, NumberField, optionsOf, TextField, type Binding } from '../controls/fields';
import { InlineNumber } from '../controls/Inline';
import { Fact } from '../controls/Panel';
import { NPC_FLAGS } from './character';
import { describeRow } from './describe-item';
import { ProfessionField } from './professions';

const CELLS = ['atClose', 'atMedium', 'atFar'] as const;

function ownCells({ close, medium, far, ...rest }: WeaponRow): Partial<ItemStats> {
  return { atClose: close, atMedium: medium, atFar: far, ...rest };
}

export function ItemFields({ role, value, onChange }: Binding<Stats> & { role: Item['role'] }): ReactNode {
  const words = useWords();
  const { t } = words;
  const rules = readHouseRules(useStatus().campaign);
  const own: Partial<ItemStats> = value;
  const stats = { ...starlightStats.item.parse({}), ...own };
  const set = (patch: Partial<ItemStats>): void => onChange({ ...value, ...patch });
  if (role === 'armor' || role === 'suit') {
    return (
      <NumberField
        label={t('field.protection')}
        placeholder="0"
        value={stats.protection || null}
        onChange={(protection) => set({ protection: protection ?? 0 })}
      />
    );
  }
  if (role !== 'weapon') return null;
  const row = stats.weaponType && tableRow(stats.weaponType, rules);
  return (
    <>
      <ChoiceField
        label={t('field.weaponType')}
        options={[
          ...optionsOf(WEAPON_TYPES, (type) => t(`starlight.item.${type}`)),
          { value: null, label: t('starlight.ownRow') },
        ]}
        value={stats.weaponType}
        onChange={(weaponType) => set({ weaponType, ...(weaponType === null && row ? ownCells(row) : {}) })}
      />
      {row ? (
        <p className="dim">{describeRow(row, words).join(' · ')}</p>
      ) : (
        <>
          <div className="fields">
            {CELLS.map((cell) => (
              <NumberField
                key={cell}
                label={t(`field.${cell}`)}
                placeholder={t('starlight.outOfRange')}
                value={stats[cell]}
                onChange={(difficulty) => set({ [cell]: difficulty })}
              />
            ))}
            <TextField
              label={t('field.damage')}
              value={stats.damage}
              onChange={(damage) => set({ damage })}
            />
          </div>
          <div className="row wrap" style={{ gap: '6px 18px' }}>
            {(['silent', 'recoilless', 'natural'] as const).map((flag) => (
              <CheckField
                key={flag}
                label={t(`field.${flag}`)}
                value={stats[flag]}
                onChange={(on) => set({ [flag]: on })}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}

export function FoeFields({ value, onChange }: Binding<Stats>): ReactNode {
  const { t } = useWords();
  const own: Partial<CharacterStats> = value;
  return (
    <>
      <div className="fields">
        {CHARACTERISTICS.map((each) => (
          <NumberField
            key={each}
            label={t(`field.${each}`)}
            placeholder={String(STARTING_LEVEL)}
            value={own[each] ?? null}
            onChange={(level) => onChange({ ...value, [each]: level ?? undefined })}
          />
        ))}
      </div>
      <div className="fields">
        {SLOTS.map((slot) => (
          <ProfessionField
            key={slot}
            label={`${t(`field.${slot}Profession`)}, d${SLOT_SIDES[slot]}`}
            value={own[`${slot}Profession`] ?? null}
            onChange={(name) => onChange({ ...value, [`${slot}Profession`]: name })}
          />
        ))}
      </div>
      <div className="row wrap" style={{ gap: '6px 18px' }}>
        {NPC_FLAGS.map((flag) => (
          <CheckField
            key={flag}
            label={t(`field.${flag}`)}
            value={own[flag] ?? false}
            onChange={(on) => onChange({ ...value, [flag]: on })}
          />
        ))}
      </div>
    </>
  );
}

/** A ship's money is stock, so that purchases and countdowns can draw on it, and is shown here like a gauge. */
export function PlaceFacts({ place }: { place: PlaceView }): ReactNode {
  const label = useWords().t('starlight.good.credits');
  return (
    <Fact label={label}>
      <InlineNumber
        label={label}
        value={place.holdings.find(({ good }) => good === CREDITS)?.quantity ?? 0}
        onSave={(quantity) => attempt('stock.set', { holderId: place.id, good: CREDITS, quantity })}
      />
    </Fact>
  );
}
