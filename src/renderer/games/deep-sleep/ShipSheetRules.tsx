// The rules that are printed on a ship's sheet.
import type { ReactNode } from 'react';
import { ACTION_GROUPS, ENERGY_COSTS, isOwnAction, type OwnAction } from '#rules/deep-sleep/fight/draft';
import { OVERLOAD_ROWS } from '#rules/deep-sleep/reference';
import { readHouseRules, type HouseRules } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { useStatus, useView } from '../../api/queries';
import { useWords } from '../../ui/words';

/** For rows that are only read: nothing is pencilled into them. */
const TIGHT = { height: 'auto', fontSize: '8pt', lineHeight: 1.1 };
const ACTIONS = Object.values(ACTION_GROUPS).flat().filter(isOwnAction);
const FIRST_COLUMN = Math.ceil(ACTIONS.length / 2);

export function OverloadTable(): ReactNode {
  const { t, say } = useWords();
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th colSpan={2}>
            {`${t('sleep.draft.overload')} · `}
            <span style={{ textTransform: 'none' }}>d{OVERLOAD_ROWS}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {useView('table.rows', { table: 'sleep.overload' }).map((text, index) => (
          <tr key={index}>
            <td className="s-snug s-figure" style={TIGHT}>
              {index + 1}
            </td>
            <td style={TIGHT}>{say(text)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The house rule that says by how much an action changes a roll. */
const EFFECTS: Partial<Record<OwnAction, Extract<keyof HouseRules, `${string}Effect`>>> = {
  evade: 'evasionEffect',
  position: 'positionEffect',
  cover: 'coverEffect',

  suppress: 'suppressionEffect',
  scan: 'scanEffect',
  redistribute: 'redistributionEffect',
};

function ActionTable({ types }: { types: OwnAction[] }): ReactNode {
  const { t } = useWords();
  const rules = readHouseRules(useStatus().campaign);
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{t('sleep.sheet.actions')}</th>
          <th className="s-snug">{t('sleep.energy')}</th>
        </tr>
      </thead>
      <tbody>
        {types.map((type) => (
          <tr key={type}>
            <td style={TIGHT}>
              <b style={{ fontWeight: 600 }}>{t(`sleep.action.${type}`)}</b>{' '}
              <span className="s-faint">
                {type === 'aimed'
                  ? t('sleep.sheet.aimed', { effect: { signed: rules.aimedEffect } })
                  : t(`sleep.action.${type}.about`)}
                {EFFECTS[type] && ` (${signed(rules[EFFECTS[type]])})`}
              </span>
            </td>
            <td className="s-snug s-figure" style={TIGHT}>
              {ENERGY_COSTS[type]}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ActionTables(): ReactNode {
  return (
    <div className="s-halves">
      <ActionTable types={ACTIONS.slice(0, FIRST_COLUMN)} />
      <ActionTable types={ACTIONS.slice(FIRST_COLUMN)} />
    </div>
  );
}
