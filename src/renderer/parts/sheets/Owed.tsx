import type { ReactNode } from 'react';
import type { SheetDebt } from '#rules/common/debts/views';
import { useWords } from '../../ui/words';

/** The debts of a person or ship, and any experience that has no cell of its own. */
export function Owed({ debts, experience }: { debts: SheetDebt[]; experience?: number }): ReactNode {
  const { t, say, language } = useWords();

  return (
    <>
      {experience !== undefined && (
        <p>
          <span className="s-label">{t('field.experience')}</span>{' '}
          <b className="s-figure">{say(experience)}</b>
        </p>
      )}
      {debts.length > 0 && (
        <table>
          <thead>
            <tr className="s-label">
              <th>{t('debt.title')}</th>
              <th className="s-snug">{t('debt.left')}</th>
              <th className="s-snug">{t('debt.terms')}</th>
              <th className="s-snug">{t('debt.next')}</th>
            </tr>
          </thead>
          <tbody>
            {debts.map(({ name, creditor, amount, percent, every, next, due }, index) => (
              <tr key={index}>
                <td>{[name, ...(creditor ? [creditor] : [])].map(say).join(' · ')}</td>
                <td className="s-snug s-figure">{say(amount)}</td>
                <td className="s-snug">
                  {t('debt.interest', { percent: percent.toLocaleString(language), every: { span: every } })}
                </td>
                <td className="s-snug">{t('debt.nextOn', { next, due: { moment: due } })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
