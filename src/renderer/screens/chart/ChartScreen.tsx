import { Button, TextInput } from '@mantine/core';
import {
  IconAdjustmentsHorizontal,
  IconArrowsMove,
  IconCirclePlus,
  IconEye,
  IconEyeOff,
  IconLine,
  IconPencil,
  IconPrinter,
  IconSearch,
  IconTrash,
  type Icon,
} from '@tabler/icons-react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import type { PlaceView } from '#rules/common/ships/views';
import { send } from '../../api/commands';
import { useKept } from '../../api/kept';
import { prefetch, useLiveQuery, useStatus, useView } from '../../api/queries';
import { go, href, type Route } from '../../parts/routes/route';
import { DriveFacts, SupplyFacts, VoyageStatus } from '../../parts/voyages/ShipTravel';
import { InlineChoice } from '../../ui/InlineChoice';
import { Toggle } from '../../ui/Toggle';
import { ActionButtons, ActionMenu, IconButton, type Actions } from '../../ui/actions';
import { recordOptions } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { CHART_TOOLS, ChartCanvas, type ChartTool, type ChartView } from './ChartCanvas';
import { SystemCard } from './SystemCard';
import { SystemList } from './SystemList';
import { IMPORT_SECTOR, NEW_CLUSTER, NEW_SYSTEM } from './dialogs';
import './chart-screen.css';

const TOOL_ICONS: Record<ChartTool, Icon> = { system: IconCirclePlus, lane: IconLine, move: IconArrowsMove };

function NoChart({ onDraw }: { onDraw: () => void }): ReactNode {
  const { t } = useWords();
  return (
    <div className="column chart-empty">
      <p className="title">{t('screen.chart')}</p>
      <p className="dim">{t('chart.none')}</p>
      <div className="row wrap">
        <ActionButtons
          primary
          actions={[NEW_CLUSTER, { label: 'chart.drawOne', icon: IconPencil, run: onDraw }, IMPORT_SECTOR]}
        />
      </div>
    </div>
  );
}

function ShipCard({ ship, children }: { ship: PlaceView | undefined; children: ReactNode }): ReactNode {
  const { t, say } = useWords();
  if (!ship) return <p className="hint">{t('chart.noShip')}</p>;
  return (
    <>
      <h2 className="title">
        <a href={href('ship', ship.id)}>{say(ship.name)}</a>
      </h2>
      {(ship.systemId ?? ship.voyageId) === null && <p className="dim">{t('chart.pickHome')}</p>}
      {children}
      <SupplyFacts place={ship} />
      <h3 className="caption">{t('voyage.drive')}</h3>
      <DriveFacts place={ship} />
    </>
  );
}

function Tools({ tool, onTool }: { tool: ChartTool; onTool: (tool: ChartTool) => void }): ReactNode {
  const { t } = useWords();
  return CHART_TOOLS.map((each) => {
    const Glyph = TOOL_ICONS[each];
    return (
      <Button
        key={each}
        size="compact-sm"
        className="toggle"
        aria-pressed={each === tool}
        leftSection={<Glyph />}
        onClick={() => onTool(each)}
      >
        {t(`chart.tool.${each}`)}
      </Button>
    );
  });
}

function chartActions({ ids: [first] }: ChartView): Actions {
  return [
    NEW_SYSTEM,
    NEW_CLUSTER,
    IMPORT_SECTOR,
    ...(first === undefined
      ? []
      : ([
          { label: 'chart.print', icon: IconPrinter, run: () => go('sheets', first) },
          { label: 'chart.showAll', icon: IconEye, run: () => send('chart.show', { shown: true }) },
          { label: 'chart.hideAll', icon: IconEyeOff, run: () => send('chart.show', { shown: false }) },
          { label: 'chart.clear', icon: IconTrash, run: () => send('chart.clear', {}) },
        ] satisfies Actions)),
  ];
}

export function ChartScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t, say } = useWords();
  for (const name of ['view.places', 'view.voyages', 'view.rollTables'] as const) prefetch(name, {});
  const chart = useView('view.chart', {});
  const ships = useView('view.places', {}).filter(
    ({ archived, type, voyageId }) =>
      !archived && (type === 'ship' || type === 'vehicle' || voyageId !== null),
  );
  const voyages = useView('view.voyages', {});
  const { chartShown } = useStatus().campaign;
  const [keptId, keepShip] = useKept<number | undefined>('chart.ship', undefined);
  const [tool, setTool] = useKept<ChartTool | null>('chart.tool', null);
  const [listed, setListed] = useKept('chart.listed', false);
  const [filter, setFilter] = useState('');

  const ship = ships.find((each) => each.id === id) ?? ships.find((each) => each.id === keptId) ?? ships[0];
  const voyage = voyages.find((each) => each.id === ship?.voyageId);
  const selected = chart.systems[chart.ids.indexOf(id ?? 0)];
  const selectedId = selected && id;
  const isQuoted =
    selectedId !== undefined &&
    ship !== undefined &&
    tool === null &&
    (ship.systemId ?? ship.voyageId) !== null &&
    selectedId !== ship.systemId &&
    selectedId !== voyage?.to.id;
  const answer = useLiveQuery('voyage.quote', isQuoted ? { placeId: ship.id, toId: selectedId } : null);
  const quote = isQuoted ? answer : null;
  const shipId = ship?.id;
  useEffect(() => {
    if (shipId === id && id !== keptId) keepShip(id);
  }, [id, shipId, keptId, keepShip]);

  if (chart.ids.length === 0 && tool === null) return <NoChart onDraw={() => setTool('system')} />;
  const status = voyage && <VoyageStatus voyage={voyage} />;
  return (
    <div className="chart-screen">
      <div className="row wrap">
        {ship && (
          <>
            <div className="chart-vessel">
              <InlineChoice
                label={t('screen.ship')}
                options={recordOptions(ships, say)}
                value={ship.id}
                onSave={async (chosen) => go('chart', chosen)}
              />
            </div>
            <IconButton
              label={t('chart.aboutShip')}
              icon={IconAdjustmentsHorizontal}
              run={() => go('chart', ship.id)}
            />
          </>
        )}
        <TextInput
          className="chart-find"
          aria-label={t('chart.find')}
          placeholder={t('chart.find')}
          leftSection={<IconSearch />}
          value={filter}
          onChange={(event) => setFilter(event.currentTarget.value)}
        />
        {tool && <Tools tool={tool} onTool={setTool} />}
        <span className="grow" />
        {!tool && (
          <Toggle
            label={t('chart.onScreen')}
            value={chartShown}
            onChange={(on) => send('campaign.edit', { chartShown: on })}
          />
        )}
        <Toggle label={t('deck.list')} value={listed} onChange={setListed} />
        <Toggle
          label={t('deck.draw')}
          value={tool !== null}
          onChange={(on) => setTool(on ? 'system' : null)}
        />
        <ActionMenu of={t('screen.chart')} actions={chartActions(chart)} />
      </div>
      <div className="chart-body">
        {listed || filter.trim() !== '' ? (
          <Suspense fallback={<div className="chart-list" />}>
            <SystemList
              chart={chart}
              filter={filter}
              selectedId={selectedId}
              from={chart.systems[chart.ids.indexOf(ship?.systemId ?? 0)]}
              onPick={(picked) => {
                go('chart', picked);
                if (!listed) setFilter('');
              }}
            />
          </Suspense>
        ) : (
          <ChartCanvas
            chart={chart}
            selected={selected}
            tool={tool}
            path={quote?.status === 'done' ? quote.result.path : []}
          />
        )}
        <section className="panel column chart-card" aria-label={t('chart.card')}>
          <Suspense>
            {selectedId === undefined ? (
              <ShipCard ship={ship}>{status}</ShipCard>
            ) : (
              <SystemCard key={selectedId} id={selectedId} ship={ship} quote={quote}>
                {!isQuoted && status}
              </SystemCard>
            )}
          </Suspense>
        </section>
      </div>
    </div>
  );
}
