import type { ReactNode } from 'react';
import { attempt } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { FormDialog, Warning } from '../../ui/Dialog';
import { CheckField, ChoiceField, recordOptions, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { PeopleField } from '../people/PeopleField';
import type { EncounterView } from '../slots/game-ui';

/** No record has this id. */
const MIXED = 0;

/** One checklist for all that a fight leaves behind: wear, loot, and foes worth keeping. */
export function EndDialog({ encounter }: { encounter: EncounterView }): ReactNode {
  const { t, say } = useWords();
  const encounterId = encounter.id;
  const { wear, loot, foes, takerId } = useView('encounter.checklist', { encounterId });
  const holders = useView('view.holders', {});
  const { prompt, parked } = useStatus();
  const { counts } = useView('view.catalogue', {});
  // Only what the GM has chosen is held, so that the rest follows whom she keeps and what she takes.
  const { values, set, bind } = useDraft({
    worn: new Map<number, boolean>(),
    chosen: new Map<number, number | null>(),
    keepIds: foes.filter(({ ally }) => ally).map(({ id }) => id),
  });
  const { worn, chosen, keepIds } = values;
  const takers = new Map(
    loot.map(({ id, beaten, from }) => [
      id,
      chosen.has(id) ? (chosen.get(id) ?? null) : beaten && !keepIds.includes(from.id) ? takerId : null,
    ]),
  );
  const wearIds = wear
    .filter(
      ({ id, ours, holder }) =>
        worn.get(id) ?? (ours || Boolean(takers.get(id)) || keepIds.some((kept) => kept === holder?.id)),
    )
    .map(({ id }) => id);
  const destinations = new Set(takers.values());
  const taken = [...takers].flatMap(([id, toId]) => (toId === null ? [] : { id, toId }));
  const options = [{ value: null, label: t('encounter.leaveLoot') }, ...recordOptions(holders, say)];

  return (
    <FormDialog
      focusSubmit
      title={t('encounter.endOf', { what: encounter })}
      width={counts.wear ? 860 : 600}
      submitLabel={t('encounter.end')}
      onSubmit={() => attempt('encounter.end', { encounterId, wearIds, loot: taken, keepIds, stack: true })}
    >
      {(prompt !== null || parked > 0) && <Warning boxed>{t('encounter.questionsOpen')}</Warning>}
      <div
        className={`${counts.wear ? 'fields' : 'column'} checklist`}
        style={{ gridTemplateColumns: '2fr 3fr', gap: 20 }}
      >
        <div className="column">
          {counts.wear && (
            <div className="column tight" role="group" aria-label={t('encounter.wear')}>
              <h3 className="caption">{t('encounter.wear')}</h3>
              {wear.length === 0 && <p className="dim">{t('encounter.noWear')}</p>}
              {wear.map(({ id, name, holder }) => (
                <CheckField
                  key={id}
                  label={[name, ...(holder ? [holder] : [])].map(say).join(' — ')}
                  value={wearIds.includes(id)}
                  onChange={(on) => set({ worn: new Map(worn).set(id, on) })}
                />
              ))}
            </div>
          )}
          {foes.length > 0 && <PeopleField label={t('encounter.keep')} people={foes} {...bind('keepIds')} />}
        </div>
        <div className="column tight" role="group" aria-label={t('encounter.loot')}>
          <h3 className="caption">{t('encounter.loot')}</h3>
          {loot.length === 0 && <p className="dim">{t('encounter.noLoot')}</p>}
          {loot.length > 1 && (
            <div className="fields" style={{ gridTemplateColumns: '3fr 2fr', alignItems: 'center' }}>
              <span className="strong">{t('encounter.allLoot')}</span>
              <ChoiceField
                bare
                label={t('encounter.allLoot')}
                options={
                  destinations.size > 1
                    ? [{ value: MIXED, label: t('encounter.mixed') }, ...options]
                    : options
                }
                value={destinations.size > 1 ? MIXED : ([...destinations][0] ?? null)}
                onChange={(toId) => set({ chosen: new Map(loot.map(({ id }) => [id, toId])) })}
              />
            </div>
          )}
          {loot.map(({ id, what, from }) => (
            <div key={id} className="fields" style={{ gridTemplateColumns: '3fr 2fr', alignItems: 'center' }}>
              <span>
                {say(what)} <span className="dim">— {say(from)}</span>
              </span>
              <ChoiceField
                bare
                label={`${say(what)} — ${say(from)}`}
                options={options}
                value={takers.get(id) ?? null}
                onChange={(toId) => set({ chosen: new Map(chosen).set(id, toId) })}
              />
            </div>
          ))}
        </div>
      </div>
    </FormDialog>
  );
}
