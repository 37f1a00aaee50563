import type { ReactNode } from 'react';
import { RANGES, readHouseRules, WEAPON_TYPES } from '#rules/starlight/stats';
import { LADDER } from '#rules/starlight/task';
import { tableRow } from '#rules/starlight/weapons';
import { useStatus } from '../../api/queries';
import { useWords } from '../../ui/words';
import { describeTags } from './describe-item';

/** The weapon table and the ladder. */
export function SheetTables(): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const rules = readHouseRules(useStatus().campaign);
  return (
    <div className="s-lookup">
      <table>
        <thead>
          <tr className="s-label">
            <th>{t('items.role.weapon')}</th>
            {RANGES.map((range) => (
              <th key={range}>{t(`starlight.range.${range}`)}</th>
            ))}
            <th colSpan={2}>{t('field.damage')}</th>
          </tr>
        </thead>
        <tbody>
          {WEAPON_TYPES.map((type) => {
            const row = tableRow(type, rules);
            return (
              <tr key={type}>
                <td>{t(`starlight.item.${type}`)}</td>
                {RANGES.map((range) => (
                  <td key={range} className="s-figure s-centre">
                    {say(row[range])}
                  </td>
                ))}
                <td className="s-figure">{row.damage}</td>
                <td>{say(describeTags(row, words))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <table>
        <thead>
          <tr className="s-label">
            <th colSpan={2}>{t('field.difficulty')}</th>
            <th>{t('starlight.sheet.needs')}</th>
          </tr>
        </thead>
        <tbody>
          {LADDER.map((count) => (
            <tr key={count}>
              <td className="s-figure">{count}</td>
              <td>{t(`starlight.ladder.${count}`)}</td>
              <td>{t(count === 0 ? 'starlight.count.weak' : 'starlight.count.good', { count })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
