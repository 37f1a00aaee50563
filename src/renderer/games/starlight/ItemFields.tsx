import type { ReactNode } from 'react';
import type { Item, Stats } from '#rules/common/model/records';
import { readHouseRules, starlightStats, WEAPON_TYPES, type ItemStats } from '#rules/starlight/stats';
import { tableRow, WEAPON_TAGS, type WeaponRow } from '#rules/starlight/weapons';
import { useStatus } from '../../api/queries';
import { CheckField, ChoiceField, NumberField, optionsOf, TextField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { describeRow } from './describe-item';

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
            {([...WEAPON_TAGS, 'natural'] as const).map((flag) => (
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
