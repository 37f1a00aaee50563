import { Button, SegmentedControl } from '@mantine/core';
import { IconFileTypePdf, IconPrinter } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import type { PrintRequest } from '#preload/bridge';
import { message } from '#rules/core/words';
import type { GameId } from '#rules/game-ids';
import { actAtDesk, send } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { LANGUAGE_OPTIONS, PAPER_OPTIONS } from '../../parts/preferences/switches';
import { WORK_ORDER, type Route } from '../../parts/routes/route';
import { Sheets } from '../../parts/sheets/Sheets';
import type { GameSheets } from '../../parts/slots/game-sheets';
import { Panel } from '../../ui/Panel';
import { ChoiceField, optionsOf, recordOptions } from '../../ui/fields';
import { showNews } from '../../ui/notices';
import { useWords } from '../../ui/words';

export function SheetsScreen({
  id,
  games,
}: Pick<Route, 'id'> & { games: Record<GameId, GameSheets> }): ReactNode {
  const { t, say, language: shownLanguage } = useWords();
  const { paper } = useStatus().preferences;
  const systems = useView('view.systems', {});
  const [sheets, setSheets] = useState<PrintRequest['sheets']>(
    systems.some((system) => system.id === id) ? 'chart' : id === WORK_ORDER ? 'work' : (id ?? 'all'),
  );
  const [language, setLanguage] = useState(shownLanguage);
  const [busy, setBusy] = useState<'savePdf' | 'print' | null>(null);
  const recordId = id === WORK_ORDER ? undefined : id;
  const subjects = [...useView('view.people', {}), ...useView('view.places', { alsoId: recordId })].filter(
    (each) => (!each.archived && each.type !== 'foe') || each.id === id,
  );
  const { plan: deckPlan } = useView('view.decks', { id: recordId });
  const { ports } = useView('view.ports', {});
  const keyed = deckPlan?.rooms.some((room) => room.id === id) ? [deckPlan] : [];
  const plans = useView('view.plans', { alsoId: recordId }).filter(
    (plan) => plan.state !== 'played' || plan.id === id,
  );
  const pages = useView('view.sheet.pages', { alsoId: recordId });
  const request = { sheets, language, paper };

  async function output(name: 'savePdf' | 'print'): Promise<void> {
    setBusy(name);
    const outcome = await actAtDesk(name, request);
    setBusy(null);
    if (outcome.status === 'done' && typeof outcome.result === 'string')
      showNews(message('file.saved', { path: outcome.result }));
  }

  return (
    <div className="split">
      <Panel title={t('screen.sheets')}>
        <div className="column">
          <ChoiceField<PrintRequest['sheets']>
            label={t('sheets.which')}
            options={[
              ...optionsOf(['all', 'crew', 'ships', 'blank', 'blankShip', 'work'] as const, (set) =>
                t(`sheets.set.${set}`),
              ),
              ...optionsOf(systems.length > 0 ? (['chart', 'gmChart'] as const) : [], (set) =>
                t(`sheets.set.${set}`),
              ),
              ...recordOptions(subjects, say),
              ...recordOptions(pages, say),
              ...ports.map((port) => ({ value: port.id, label: `${t('port.list')}: ${say(port.name)}` })),
              ...keyed.map(({ place }) => ({
                value: id ?? 0,
                label: `${t('deck.keyed')}: ${say(place.name)}`,
              })),
              ...plans.map((plan) => ({ value: plan.id, label: `${t('prep.pack')}: ${say(plan.name)}` })),
            ]}
            value={sheets}
            onChange={setSheets}
          />
          <SegmentedControl
            aria-label={t('settings.language')}
            data={LANGUAGE_OPTIONS}
            value={language}
            onChange={setLanguage}
          />
          <SegmentedControl
            aria-label={t('settings.paper')}
            data={[...PAPER_OPTIONS]}
            value={paper}
            onChange={(chosen) => send('preferences.set', { paper: chosen })}
          />
          <Button
            variant="filled"
            leftSection={<IconFileTypePdf />}
            loading={busy === 'savePdf'}
            onClick={() => void output('savePdf')}
          >
            {t('sheets.savePdf')}
          </Button>
          <Button
            leftSection={<IconPrinter />}
            loading={busy === 'print'}
            onClick={() => void output('print')}
          >
            {t('sheets.print')}
          </Button>
          <p className="dim small">
            {t(
              sheets === 'gmChart' ||
                plans.some((plan) => plan.id === sheets) ||
                (keyed.length > 0 && sheets === id)
                ? 'prep.pack.about'
                : sheets === 'work'
                  ? 'repairs.sheet.whose'
                  : 'sheets.about',
            )}
          </p>
        </div>
      </Panel>
      <section className="s-preview" aria-label={t('sheets.preview')}>
        <Sheets games={games} request={{ ...request, sheets: useDeferredValue(sheets) }} />
      </section>
    </div>
  );
}
