import { IconDice5, IconHistory, IconHourglass, IconSearch, type Icon } from '@tabler/icons-react';
import { LANGUAGES, type Param, type WordKey } from '#rules/core/words';
import { normalise } from '#words/matching';
import { LANGUAGE_NAMES } from '#words/translator';
import { actAtDesk, send } from '../api/commands';
import { useDesk, useLiveResult, useStatus } from '../api/queries';
import { debtActions, newDebtAction } from '../parts/debts/debt-dialogs';
import { CHOOSE_CALENDAR } from '../parts/calendar/CalendarDialog';
import { endAction, launchAction, reinforceAction } from '../parts/fight/fight-actions';
import { NEW_ENCOUNTER } from '../parts/fight/joining';
import { PASTE_MOVE, whisperAction } from '../parts/inbox/Inbox';
import { addItemAction } from '../parts/items/ItemsPanel';
import { PLAN_REPAIRS, PRINT_WORK_ORDER } from '../parts/jobs/plan-actions';
import { openReplay } from '../parts/journal/open-correction';
import { PREVIOUSLY } from '../parts/journal/previously';
import { REST, restActions } from '../parts/people/RestDialog';
import { characterActions } from '../parts/people/character-actions';
import { airActions } from '../parts/people/eva-actions';
import {
  copyPost,
  FORMATS,
  INVITE_PHONES,
  MARKUP_NAMES,
  statusPost,
  WRITE_POST,
} from '../parts/players/posting';
import { chooseLanguage } from '../parts/preferences/switches';
import { routeOf } from '../parts/routes/route';
import { addModuleAction, moduleActions, switchAction } from '../parts/ships/Modules';
import { NEW_PLACE } from '../parts/ships/NewPlaceDialog';
import { useGameUi } from '../parts/slots/game-ui';
import { tradeActions } from '../parts/stock/TradeDialog';
import { listActions, makePortAction, marketAction, NEW_PORT } from '../parts/trade/port-actions';
import { OTHER_SHARING, SPLIT, takeAllAction } from '../parts/trade/sharing';
import { travelActions, underWayActions } from '../parts/voyages/ship-dialogs';
import { NEW_COUNTDOWN } from '../screens/bridge/CountdownDialog';
import { MONTH_VIEW } from '../screens/bridge/MonthDialog';
import { IMPORT_SECTOR, NEW_CLUSTER, NEW_SYSTEM } from '../screens/chart/dialogs';
import { NEW_CUSTOM_JOB } from '../screens/jobs/CustomJobDialog';
import { jobActions } from '../screens/jobs/JobCard';
import { GENERATE } from '../screens/library/Generators';
import { NEW_TABLE } from '../screens/library/TableDialog';
import { rollAction } from '../screens/library/TablePage';
import { NEW_ENTRIES } from '../screens/library/WorldList';
import { NEW_PLAN } from '../screens/prep/PrepScreen';
import { applicable, type Actions } from '../ui/actions';
import { useWords } from '../ui/words';
import { SHORTCUTS } from './shortcuts';
import { handleSignal } from './signals';

export interface PaletteCommand {
  label: string;
  icon?: Icon;
  run: () => void;
}

const MENU_SIGNALS = [
  'sheets',
  'import',
  'export',
  'exportCsv',
  'exportNotes',
  'fromExport',
  'backups',
  'saveCopy',
  'new',
  'open',
  'close',
  'keys',
  'about',
] as const;

/** They would make no sense from inside the palette. */
const KEYS_ONLY = new Set<WordKey>([
  'menu.search',
  'line.writeAnywhere',
  'keys.nextPart',
  'keys.previousPart',
  'keys.menu',
]);

const MOST_THINGS = 12;

/** Wording every action of thousands of items would take longer than a key press. */
function likeliest<Thing>(things: Thing[], query: string, label: (thing: Thing) => string): Thing[] {
  const typed = normalise(query).split(/\s+/);
  return things
    .map((thing) => {
      const text = normalise(label(thing));
      return { thing, score: typed.filter((word) => text.includes(word)).length };
    })
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_THINGS)
    .map(({ thing }) => thing);
}

/** What can be done with the encounter on the screen, or else with the one under way. */
function useFightActions(wanted: boolean): Actions {
  const game = useGameUi();
  const route = routeOf(location.hash);
  const shownId = route.screen === 'encounter' ? route.id : undefined;
  const encounters = useLiveResult('view.encounters', wanted ? { preparedId: shownId } : null) ?? [];
  const current = encounters.find(({ id }) => id === shownId) ?? encounters[0];
  const encounter = useLiveResult('view.encounter', current ? { id: current.id } : null);
  return current && encounter?.id === current.id
    ? [reinforceAction(game, encounter), endAction(encounter)]
    : [];
}

/** The same actions that the screens offer, each named with what it is for. */
export function usePaletteCommands(query: string): PaletteCommand[] {
  const { t, say } = useWords();
  const game = useGameUi();
  const {
    campaign: { suitAir },
    now,
    prompt,
    aside,
  } = useStatus();
  const { phonesOn } = useDesk();
  const searching = query.trim() !== '';
  const people = (useLiveResult('view.people', searching ? {} : null) ?? []).filter((who) => !who.archived);
  const ids = likeliest(people, query, say)
    .map(({ id }) => id)
    .toSorted((a, b) => a - b);
  const crew = useLiveResult('view.crew', searching ? { ids } : null) ?? [];
  const places = useLiveResult('view.places', searching ? {} : null) ?? [];
  const jobs = useLiveResult('view.jobs', searching ? {} : null)?.live ?? [];
  const tables = useLiveResult('view.rollTables', searching ? {} : null) ?? [];
  const things = useLiveResult('view.wearables', searching ? {} : null) ?? [];
  const voyages = useLiveResult('view.voyages', searching ? {} : null) ?? [];
  const prepared = useLiveResult('view.preparedEncounters', searching ? {} : null) ?? [];
  const ports = useLiveResult('view.ports', searching ? {} : null)?.ports ?? [];
  const debts = useLiveResult('view.debts', searching ? {} : null) ?? [];
  const fightActions = useFightActions(searching);
  const of = (subject: Param, actions: Actions): PaletteCommand[] =>
    applicable(actions).map((action) => ({
      ...action,
      label: subject === null ? t(action.label) : `${say(subject)}: ${t(action.label)}`,
    }));

  return [
    ...of(null, [
      ...fightActions,
      ...game.tableActions,
      NEW_ENCOUNTER,
      NEW_PLAN,
      REST,
      ...(game.newJobActions ?? []),
      NEW_CUSTOM_JOB,
      PLAN_REPAIRS,
      PRINT_WORK_ORDER,
      NEW_COUNTDOWN,
      MONTH_VIEW,
      CHOOSE_CALENDAR,
      NEW_SYSTEM,
      NEW_CLUSTER,
      IMPORT_SECTOR,
      ...game.newCharacterActions,
      ...(game.vessels?.newActions ?? []),
      NEW_PLACE,
      ...tradeActions(),
      SPLIT,
      ...OTHER_SHARING,
      NEW_PORT,
      newDebtAction(),
      ...NEW_ENTRIES,
      NEW_TABLE,
      ...GENERATE,
      PREVIOUSLY,
      INVITE_PHONES,
      WRITE_POST,
      PASTE_MOVE,
      prompt && { label: 'parked.later', icon: IconHourglass, run: () => send('prompt.park', {}) },
      aside && { label: 'correct.replayTitle', icon: IconHistory, run: openReplay },
    ]),
    ...prepared.flatMap((encounter) => of(encounter, [launchAction(encounter.id)])),
    ...ports.flatMap((port) =>
      of(port, [
        marketAction(port),
        { label: 'port.haggle', icon: IconDice5, run: () => game.haggle(port.placeId) },
        ...listActions(port),
      ]),
    ),
    ...debts.flatMap((debt) => of([debt, debt.debtor], debtActions(debt))),
    ...voyages.flatMap((voyage) => of(voyage.ship, underWayActions(voyage, now))),
    ...tables.flatMap((table) => of(table, [rollAction(table.id)])),
    ...SHORTCUTS.filter(({ label }) => !KEYS_ONLY.has(label)).map(({ label, run }) => ({
      label: t(label),
      run,
    })),
    ...MENU_SIGNALS.map((signal) => ({ label: t(`menu.${signal}`), run: () => handleSignal(signal) })),
    ...crew.flatMap((who) =>
      of(who, [
        ...airActions(who, suitAir),
        who.roomId !== null && {
          label: 'deck.search',
          icon: IconSearch,
          run: () => send('deck.search', { characterIds: [who.id], go: true }),
        },
        ...game.personActions(who),
        ...characterActions(who),
        phonesOn && who.type === 'player' && whisperAction(who),
        ...restActions([who]),
        addItemAction(who.id),
      ]),
    ),
    ...jobs.flatMap((job) => of(job.title, [...(game.jobActions?.(job) ?? []), ...jobActions(job)])),
    ...likeliest(things, query, (thing) => say([thing, thing.holder])).flatMap((thing) =>
      of([thing, ...(thing.holder ? [thing.holder] : [])], game.upkeepActions?.(thing, 'item') ?? []),
    ),
    ...places
      .filter((place) => !place.archived)
      .flatMap((place) => [
        ...of(place, [
          addItemAction(place.id),
          addModuleAction(place.id),
          takeAllAction(place),
          !ports.some(({ placeId }) => placeId === place.id) && makePortAction(place.id),
          ...travelActions(place),
          ...(game.vessels?.actions(place) ?? []),
        ]),
        ...place.modules.flatMap((module) =>
          of([module, place], [switchAction(module), ...moduleActions(module)]),
        ),
      ]),
    ...(['dark', 'light'] as const).map((theme) => ({
      label: `${t('settings.theme')}: ${t(`settings.theme.${theme}`)}`,
      run: () => void actAtDesk('prefer', { theme }),
    })),
    ...(['app', 'ask'] as const).map((dice) => ({
      label: `${t('settings.dice')}: ${t(`settings.dice.${dice}`)}`,
      run: () => send('preferences.set', { dice }),
    })),
    ...FORMATS.map((format) => ({
      label: `${t('post.status')}: ${MARKUP_NAMES[format]}`,
      run: () => void copyPost(statusPost, format),
    })),
    ...LANGUAGES.map((language) => ({
      label: `${t('settings.language')}: ${LANGUAGE_NAMES[language]}`,
      run: () => void chooseLanguage(language, true),
    })),
  ];
}
