import { IconCash, IconDivide, IconPackageImport, IconPigMoney, IconStar } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { sum } from '#rules/core/prompts';
import type { Named } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { ChoiceField, NumberField, recordOptions, useDraft } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { PeopleField } from '../people/PeopleField';
import { useNearness } from '../places/nearness';
import { useHolderOptions } from '../stock/TradeDialog';

const SHARINGS = { split: IconDivide, pool: IconPigMoney, wages: IconCash, experience: IconStar };

type Sharing = keyof typeof SHARINGS;

function SharingDialog({ sharing }: { sharing: Sharing }): ReactNode {
  const { t } = useWords();
  const { money } = useView('view.catalogue', {});
  const { homeId } = useView('view.ports', {});
  const people = useView('view.roster', {});
  const holders = useView('view.holders', {});
  const purses = useHolderOptions(money);
  const { values, bind } = useDraft<{
    amount: number | null;
    purseId: number | null;
    characterIds: number[];
  }>({
    amount: null,
    purseId: homeId,
    characterIds: people.filter(({ type, away }) => type === 'player' && !away).map(({ id }) => id),
  });
  const { amount, purseId, characterIds } = values;
  const moneyOf = (id: number | null): number =>
    holders.find((holder) => holder.id === id)?.holdings.find(({ good }) => good === money)?.free ?? 0;
  const count = characterIds.length;
  const whole = amount ?? moneyOf(purseId);
  const working = {
    split: t('money.split.working', {
      amount: whole,
      people: count,
      each: Math.floor(whole / (count || 1)),
      remainder: whole % (count || 1),
    }),
    pool: t('money.total', { amount: amount === null ? sum(characterIds.map(moneyOf)) : amount * count }),
    wages: t('money.total', { amount: (amount ?? 0) * count }),
    experience: '',
  }[sharing];

  function submit(): Promise<Outcome> {
    const some = { characterIds, amount: amount ?? undefined };
    if (sharing === 'split') return attempt('money.split', { ...some, fromId: purseId });
    if (sharing === 'pool') return attempt('money.pool', { ...some, toId: purseId ?? undefined });
    const each = { characterIds, amount: required(amount, 'amount') };
    return sharing === 'wages'
      ? attempt('money.wages', { ...each, fromId: purseId ?? undefined })
      : attempt('party.experience', each);
  }

  return (
    <FormDialog
      title={t(`money.${sharing}`)}
      width={620}
      submitLabel={t(`money.${sharing}.do`)}
      onSubmit={submit}
    >
      <div className="fields">
        <NumberField
          first
          label={t(
            sharing === 'split' ? 'money.sum' : sharing === 'pool' ? 'money.fromEach' : 'money.toEach',
          )}
          placeholder={
            (sharing === 'split' && purseId !== null) || sharing === 'pool' ? t('money.all') : undefined
          }
          {...bind('amount')}
        />
        {sharing !== 'experience' && (
          <ChoiceField<number | null>
            label={t(sharing === 'pool' ? 'stock.to' : 'stock.from')}
            options={[
              ...purses,
              ...(sharing === 'split' ? [{ value: null, label: t('money.outside') }] : []),
            ]}
            {...bind('purseId')}
          />
        )}
      </div>
      <PeopleField label={t('rest.who')} people={people} {...bind('characterIds')} />
      {count > 0 && working && <p className="strong">{working}</p>}
    </FormDialog>
  );
}

function sharingAction(sharing: Sharing): Action {
  return {
    label: `money.${sharing}`,
    icon: SHARINGS[sharing],
    run: () => openDialog(<SharingDialog sharing={sharing} />),
  };
}

export const SPLIT = sharingAction('split');
export const OTHER_SHARING = (['pool', 'wages', 'experience'] as const).map(sharingAction);

function TakeAllDialog({ from, takerId }: { from: Named; takerId: number | undefined }): ReactNode {
  const { t, say } = useWords();
  const { homeId } = useView('view.ports', {});
  const takers = useView('view.holders', {}).filter(({ id }) => id !== from.id);
  const near = useNearness(takerId ?? from.id);
  const nearby = takers.filter(({ id }) => near(id));
  const [toId, setToId] = useState(
    (nearby.find(({ id }) => id === (takerId ?? homeId)) ?? nearby[0])?.id ?? homeId,
  );
  return (
    <FormDialog
      focusSubmit
      title={`${say(from)}: ${t('loot.takeAll')}`}
      submitLabel={t('loot.takeAll')}
      onSubmit={() => attempt('stock.takeAll', { fromId: from.id, toId })}
    >
      <ChoiceField
        label={t('stock.to')}
        options={recordOptions(takers, say)}
        value={toId}
        onChange={setToId}
      />
      <p className="dim">{t('loot.takeAll.about')}</p>
    </FormDialog>
  );
}

/** `from` is a person, a place or a room. */
export function takeAllAction(from: Named, takerId?: number): Action {
  return {
    label: 'loot.takeAll',
    icon: IconPackageImport,
    run: () => openDialog(<TakeAllDialog from={from} takerId={takerId} />),
  };
}
