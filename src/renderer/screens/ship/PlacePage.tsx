import { IconArchive, IconArchiveOff, IconLayoutBoardSplit, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Input, Outcome } from '#preload/bridge';
import { ATMOSPHERES, GRAVITIES } from '#rules/common/model/records';
import type { PlaceDetail } from '#rules/common/ships/views';
import { act, attempt, send } from '../../api/commands';
import { prefetch, useView } from '../../api/queries';
import { Debts } from '../../parts/debts/Debts';
import { newDebtAction } from '../../parts/debts/debt-dialogs';
import { ItemsPanel } from '../../parts/items/ItemsPanel';
import { Notes, prefetchNotes } from '../../parts/notes/Notes';
import { PortraitPicker } from '../../parts/pictures/PortraitPicker';
import { removePictureAction, reuseActions } from '../../parts/reuse/record-actions';
import { go } from '../../parts/routes/route';
import { Modules } from '../../parts/ships/Modules';
import { useGameUi } from '../../parts/slots/game-ui';
import { PortPanel } from '../../parts/trade/PortPanel';
import { makePortAction } from '../../parts/trade/port-actions';
import { TravelPanel } from '../../parts/voyages/ShipTravel';
import { travelActions } from '../../parts/voyages/ship-dialogs';
import { Warning } from '../../ui/Dialog';
import { InlineNumber, InlineText } from '../../ui/Inline';
import { InlineChoice } from '../../ui/InlineChoice';
import { Fact, Panel } from '../../ui/Panel';
import { Bar, lowTone, Pips } from '../../ui/Pips';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { CheckField, optionsOf } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { Gauges } from './Gauges';

type Patch = Omit<Input<'place.edit'>, 'id'>;

function Hull({ place, edit }: { place: PlaceDetail; edit: (patch: Patch) => Promise<Outcome> }): ReactNode {
  const { t } = useWords();
  const { PlaceFacts, upkeepActions } = useGameUi();
  const { shipFigures } = useView('view.catalogue', {});
  const { id, condition, conditionMax, integrity } = place;
  return (
    <Panel title={t('ship.hull')}>
      <div className="column">
        <dl className="facts">
          {shipFigures.includes('condition') && (
            <Fact label={t('field.condition')}>
              {condition !== null && conditionMax !== null && (
                <Pips
                  large
                  label={t('ship.conditionPips')}
                  value={condition}
                  max={conditionMax}
                  tone={lowTone(condition, conditionMax)}
                  onChange={(value) => send('place.edit', { id, condition: value })}
                />
              )}
              <span className="figure">
                <InlineNumber
                  label={t('field.condition')}
                  value={condition}
                  onSave={(value) => edit({ condition: value })}
                />
                /
                <InlineNumber
                  label={t('field.conditionMax')}
                  value={conditionMax}
                  onSave={(value) => edit({ conditionMax: value })}
                />
              </span>
            </Fact>
          )}
          <Fact label={t('field.integrity')}>
            {integrity !== null && (
              <Bar label={t('ship.hull')} value={integrity} max={100} tone={lowTone(integrity, 100)} />
            )}
            <span className="figure">
              <InlineNumber
                label={t('field.integrity')}
                value={integrity}
                onSave={(value) => edit({ integrity: value })}
              />
              %
            </span>
          </Fact>
          {PlaceFacts && <PlaceFacts place={place} />}
        </dl>
        <div className="row wrap">
          {!place.destroyed && !place.archived && (
            <ActionButtons actions={upkeepActions?.(place, 'place') ?? []} />
          )}
        </div>
      </div>
    </Panel>
  );
}

function Surroundings({ place }: { place: PlaceDetail }): ReactNode {
  const { t, say } = useWords();
  const { id } = place;
  return (
    <Panel title={t('ship.surroundings')}>
      <dl className="facts">
        <Fact label={t('field.atmosphere')}>
          <InlineChoice
            label={t('field.atmosphere')}
            options={optionsOf(ATMOSPHERES, (each) => t(`atmosphere.${each}`))}
            value={place.atmosphere}
            onSave={(atmosphere) => act('place.edit', { id, atmosphere })}
          />
        </Fact>
        <Fact label={t('field.gravity')}>
          <InlineChoice
            label={t('field.gravity')}
            options={optionsOf(GRAVITIES, (each) => t(`gravity.${each}`))}
            value={place.gravity}
            onSave={(gravity) => act('place.edit', { id, gravity })}
          />
        </Fact>
        <Fact label={t('ship.people')}>
          {place.people.length > 0 ? say(place.people) : <span className="dim">{t('ship.nobody')}</span>}
        </Fact>
      </dl>
    </Panel>
  );
}

export function PlacePage({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  prefetchNotes(id);
  for (const name of ['view.ports', 'view.debts', 'view.sideNotes'] as const) prefetch(name, {});
  const place = useView('view.place', { id });
  const edit = (patch: Patch): Promise<Outcome> => attempt('place.edit', { id, ...patch });
  const { vessels } = useGameUi();
  const { archived } = place;
  const port = useView('view.ports', {}).ports.find(({ placeId }) => placeId === id);
  return (
    <div className="column">
      <div className="row top" style={{ gap: 8 }}>
        <PortraitPicker
          of={place}
          kind="full"
          onChange={(portrait) => send('place.edit', { id, portrait })}
        />
        <div className="column tight grow">
          <div className="row wrap" style={{ columnGap: 12 }}>
            <h1 className="title row grow" style={{ flexBasis: 'auto' }}>
              <InlineText label={t('field.name')} value={place.name} onSave={(name) => edit({ name })} />
            </h1>
            <CheckField
              label={t('field.ours')}
              value={place.ours}
              onChange={(ours) => send('place.edit', { id, ours })}
            />
            <ActionButtons
              actions={[
                place.planned &&
                  !archived && {
                    label: 'screen.decks',
                    icon: IconLayoutBoardSplit,
                    run: () => go('decks', id),
                  },
                { label: 'party.sheet', icon: IconPrinter, run: () => go('sheets', id) },
              ]}
            />
            <ActionMenu
              of={say(place.name)}
              actions={[
                !port && !archived && makePortAction(id),
                !archived && newDebtAction(id),
                ...(archived ? [] : travelActions(place)),
                ...reuseActions(place),
                removePictureAction(place),
                {
                  label: archived ? 'party.return' : 'action.remove',
                  icon: archived ? IconArchiveOff : IconArchive,
                  run: () => send('place.remove', { id, removed: !archived }),
                },
              ]}
            />
          </div>
          <span className="dim">
            <InlineText
              wide
              label={t('field.description')}
              placeholder={t('field.description')}
              value={place.description}
              onSave={(description) => edit({ description })}
            />
          </span>
        </div>
      </div>
      {place.emergency && <Warning boxed>{t('event.ship.emergency', { place })}</Warning>}
      {place.destroyed && <Warning boxed>{t('ship.destroyed.about')}</Warning>}
      {port && <PortPanel port={port} />}
      {vessels ? (
        <>
          {place.type !== 'site' && <vessels.Panels place={place} />}
          <Gauges place={place} />
        </>
      ) : (
        <>
          <div className="columns">
            {place.type !== 'site' && <Hull place={place} edit={edit} />}
            <Gauges place={place} />
          </div>
          <Modules place={place} />
        </>
      )}
      <TravelPanel place={place} />
      <ItemsPanel
        title={t('stock.cargo')}
        holder={place}
        carried={false}
        isLoot={!place.ours}
        items={place.items}
      />
      <Debts of={id} />
      <div className="columns">
        <Surroundings place={place} />
        <Notes id={id} own={place.ours && place.type !== 'site'} />
      </div>
    </div>
  );
}
