import { IconDice5, IconFileImport, IconPencil, IconRocketOff } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { FEWEST_ROOMS, MOST_GENERATED_ROOMS } from '#rules/common/hulls/layout';
import type { Named } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { USUAL_WRECK_ROOMS } from '../../parts/decks/new-wreck';
import { startImport } from '../../parts/exchange/actions';
import { go } from '../../parts/routes/route';
import { newPlaceAction } from '../../parts/ships/NewPlaceDialog';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { ActionButtons, type Action } from '../../ui/actions';
import { NumberField } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';

function SizeDialog({ place }: { place: Named | undefined }): ReactNode {
  const { t } = useWords();
  const [rooms, setRooms] = useState<number | null>(USUAL_WRECK_ROOMS);
  async function submit(): Promise<Outcome<{ id: number } | void>> {
    const count = required(rooms, 'rooms');
    return place
      ? attempt('generate.plan', { placeId: place.id, rooms: count })
      : attempt('generate.wreck', { rooms: count });
  }
  return (
    <FormDialog
      title={t(place ? 'deck.generate' : 'generators.wreck.make')}
      submitLabel={t('action.create')}
      onSubmit={submit}
      onDone={(made) => made && go('decks', made.id)}
    >
      <NumberField
        first
        label={t('field.rooms')}
        description={`${FEWEST_ROOMS}–${MOST_GENERATED_ROOMS}`}
        value={rooms}
        onChange={setRooms}
      />
    </FormDialog>
  );
}

export const SIZED_WRECK: Action = {
  label: 'deck.sizedWreck',
  icon: IconRocketOff,
  run: () => openDialog(<SizeDialog place={undefined} />),
};
export const IMPORT_MAP: Action = { label: 'deck.import', icon: IconFileImport, run: () => startImport() };

/** How to begin. */
export function NoPlan({ place, onDraw }: { place: Named | undefined; onDraw: () => void }): ReactNode {
  const { t } = useWords();
  return (
    <div className="column deck-empty">
      <p className="title">{place ? t('deck.none', { place }) : t('screen.decks')}</p>
      <p className="dim">{t('deck.none.about')}</p>
      <div className="row wrap">
        <ActionButtons
          primary
          actions={[
            place && {
              label: 'deck.generate',
              icon: IconDice5,
              run: () => openDialog(<SizeDialog place={place} />),
            },
            place ? { label: 'deck.drawOne', icon: IconPencil, run: onDraw } : newPlaceAction('decks'),
            IMPORT_MAP,
          ]}
        />
      </div>
    </div>
  );
}
