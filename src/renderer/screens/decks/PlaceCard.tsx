import { Button, FileButton } from '@mantine/core';
import { IconPhoto, IconPrinter, IconUnlink, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { boxOf } from '#rules/common/model/outline';
import type { Named, WordKey } from '#rules/core/words';
import { act, attempt, send } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { NoteField } from '../../parts/notes/Notes';
import { storePicture } from '../../parts/pictures/store-picture';
import { go, href } from '../../parts/routes/route';
import { InlineNumber } from '../../ui/Inline';
import { InlineChoice } from '../../ui/InlineChoice';
import { Fact } from '../../ui/Panel';
import { ActionButtons, IconButton } from '../../ui/actions';
import { CheckField, recordOptions } from '../../ui/fields';
import { showProblem } from '../../ui/notices';
import { useWords } from '../../ui/words';
import { CardPart, Chooser } from './RoomContents';
import type { DeckDesk } from './selection';

const USUAL_PICTURE_METRES = 36;
/** Enough to trace a large map by. */
const PICTURE_PIXELS = 3000;

function Picture({ desk: { plan, deck } }: { desk: DeckDesk }): ReactNode {
  const { t } = useWords();
  const placeId = plan.place.id;
  const backdrop = plan.backdrops.find((each) => each.deck === deck);
  const box = backdrop && boxOf(backdrop.corners);
  const lay = (
    left: number,
    top: number,
    width: number,
    shape: number,
    portrait?: string,
  ): Promise<Outcome> =>
    attempt('deck.picture', {
      placeId,
      deck,
      portrait,
      corners: [
        [left, top],
        [left + width, top + width * shape],
      ],
    });

  async function choose(file: File | null): Promise<void> {
    const portrait = file && (await storePicture(file, PICTURE_PIXELS));
    if (!portrait) return;
    const { width, height } = await createImageBitmap(file);
    const outcome = await lay(
      box?.left ?? 0,
      box?.top ?? 0,
      box ? box.right - box.left : USUAL_PICTURE_METRES,
      height / width,
      portrait,
    );
    if (outcome.status === 'rejected') showProblem(outcome.reason);
  }

  const figure = (label: WordKey, value: number, save: (value: number) => Promise<Outcome>): ReactNode => (
    <Fact label={t(label)}>
      <InlineNumber label={t(label)} value={Math.round(value)} onSave={save} />
    </Fact>
  );
  const [width, shape] = box
    ? [box.right - box.left, (box.bottom - box.top) / (box.right - box.left)]
    : [0, 1];
  return (
    <CardPart title={t('deck.picture')}>
      <div className="row">
        <FileButton key={backdrop?.portrait} accept="image/*" onChange={(file) => void choose(file)}>
          {(props) => (
            <Button {...props} size="compact-sm" leftSection={<IconPhoto />}>
              {t('library.choosePicture')}
            </Button>
          )}
        </FileButton>
        {backdrop && (
          <IconButton
            label={t('action.removeOf', { name: t('deck.picture') })}
            icon={IconX}
            run={() => send('deck.picture', { placeId, deck, portrait: null })}
          />
        )}
      </div>
      {box && (
        <dl className="facts">
          {figure('deck.picture.width', width, (typed) => lay(box.left, box.top, typed, shape))}
          {figure('deck.picture.left', box.left, (typed) => lay(typed, box.top, width, shape))}
          {figure('deck.picture.top', box.top, (typed) => lay(box.left, typed, width, shape))}
        </dl>
      )}
      <p className="dim small">{t('deck.picture.about')}</p>
    </CardPart>
  );
}

export function PlaceCard({
  desk,
  places,
  drawing,
}: {
  desk: DeckDesk;
  places: Named[];
  drawing: boolean;
}): ReactNode {
  const { t, say } = useWords();
  const { suitAir } = useStatus().campaign;
  const tables = useView('view.rollTables', {});
  const { place, docked, airRuns, rooms } = desk.plan;
  const { id } = place;
  const free = places.filter((other) => other.id !== id && !docked.some((each) => each.id === other.id));
  const [first] = rooms;
  return (
    <>
      <div className="row">
        <h2 className="strong grow deck-name">
          <a href={href('ship', id)}>{say(place.name)}</a>
        </h2>
        {first && (
          <IconButton label={t('deck.keyed')} icon={IconPrinter} run={() => go('sheets', first.id)} />
        )}
      </div>
      {drawing && <Picture desk={desk} />}
      {!drawing && <NoteField id={id} audience="gm" label={t('notes.gm')} />}
      {suitAir && (
        <CardPart title={t('field.air')}>
          {!place.ours && (
            <CheckField
              label={t('field.airStarted')}
              description={airRuns ? undefined : t('deck.airStill')}
              value={airRuns}
              onChange={(airStarted) => send('place.edit', { id, airStarted })}
            />
          )}
          <CheckField
            label={t('deck.airOutside')}
            value={place.airOutside}
            onChange={(airOutside) => send('place.edit', { id, airOutside })}
          />
        </CardPart>
      )}
      <CardPart title={t('deck.docks')}>
        {docked.map((other) => (
          <div key={other.id} className="row">
            <a className="grow clip" href={href('decks', other.id)}>
              {say(other.name)}
            </a>
            <ActionButtons
              actions={[
                {
                  label: 'deck.undock',
                  icon: IconUnlink,
                  run: () => send('place.undock', { id, fromId: other.id }),
                },
              ]}
            />
          </div>
        ))}
        <Chooser
          label={t('deck.dock')}
          options={recordOptions(free, say)}
          onChoose={(toId) => act('place.dock', { id, toId })}
        />
      </CardPart>
      {tables.length > 0 && (
        <CardPart title={t('field.searchTableId')}>
          <InlineChoice
            label={t('field.searchTableId')}
            options={[{ value: null, label: t('value.none') }, ...recordOptions(tables, say)]}
            value={place.searchTableId}
            onSave={(searchTableId) => act('place.edit', { id, searchTableId })}
          />
        </CardPart>
      )}
    </>
  );
}
