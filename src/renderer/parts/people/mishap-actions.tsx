import { IconArrowsExchange, IconFriends, IconFriendsOff, IconSpray, IconWind } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { CrewView } from '#rules/common/crew/views';
import { isConscious } from '#rules/common/model/lookup';
import type { Character } from '#rules/common/model/records';
import { isSameSpot } from '#rules/common/model/spots';
import { reject } from '#rules/core/rejection';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { applicable, type Action } from '../../ui/actions';
import { ChoiceField, recordOptions } from '../../ui/fields';
import { useWords } from '../../ui/words';

function PartnerDialog({ who, errand }: { who: CrewView; errand: 'share' | 'carry' }): ReactNode {
  const { t, say } = useWords();
  const rank = (other: Character): number => (isSameSpot(other, who) ? 0 : 2) + (isConscious(other) ? 1 : 0);
  const others = useView('view.people', {})
    .filter(
      (other) =>
        other.id !== who.id &&
        !other.archived &&
        other.placeId === who.placeId &&
        (errand === 'carry' || other.suitId !== null),
    )
    .toSorted((a, b) => rank(a) - rank(b));
  const [otherId, setOtherId] = useState(others[0]?.id ?? null);
  const submit = (): Promise<Outcome> => {
    const id = otherId ?? reject('error.input.nobody');
    return errand === 'share'
      ? attempt('eva.share', { characterId: who.id, toId: id })
      : attempt('deck.carry', { characterId: who.id, bodyId: id });
  };
  return (
    <FormDialog
      focusSubmit
      title={`${say(who.name)}: ${t(`eva.${errand}.title`)}`}
      submitLabel={t(`eva.${errand}.title`)}
      onSubmit={submit}
    >
      {others.length > 0 ? (
        <ChoiceField<number | null>
          label={t(`eva.${errand}.whom`)}
          options={recordOptions(others, say)}
          value={otherId}
          onChange={setOtherId}
        />
      ) : (
        <p className="hint">{t('eva.nobodyNear')}</p>
      )}
      <p className="dim">{t(`eva.${errand}.about`)}</p>
    </FormDialog>
  );
}

export function foamActions(people: CrewView[]): Action[] {
  const [who] = people.filter(({ seal, suit }) => seal !== null && suit?.leaking);
  return who
    ? [{ label: 'eva.foam', icon: IconSpray, run: () => send('eva.foam', { characterId: who.id }) }]
    : [];
}

/** What may befall one person in a suit or on a plan. */
export function mishapActions(who: CrewView, suitAir: boolean): Action[] {
  const characterId = who.id;
  const isSealed = suitAir && who.seal === 'sealed';
  return applicable([
    ...(suitAir ? foamActions([who]) : []),
    isSealed &&
      !who.suit?.leaking && {
        label: 'eva.leak',
        icon: IconWind,
        run: () => send('eva.leak', { characterId }),
      },
    isSealed && {
      label: 'eva.share',
      icon: IconArrowsExchange,
      run: () => openDialog(<PartnerDialog who={who} errand="share" />),
    },
    who.carryingId === null
      ? (who.roomId !== null || who.byRoom) &&
        isConscious(who) && {
          label: 'eva.carry',
          icon: IconFriends,
          run: () => openDialog(<PartnerDialog who={who} errand="carry" />),
        }
      : {
          label: 'eva.putDown',
          icon: IconFriendsOff,
          run: () => send('deck.carry', { characterId, bodyId: null }),
        },
  ]);
}
