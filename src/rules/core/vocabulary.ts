// The English keys, as a type. A new file of words gets its lines here.
import type chart from '#resources/locales/en/chart.json';
import type calendar from '#resources/locales/en/calendar.json';
import type decks from '#resources/locales/en/decks.json';
import type deepSleepContent from '#resources/locales/en/deep-sleep-content.json';
import type deepSleepRules from '#resources/locales/en/deep-sleep-rules.json';
import type deepSleepWindow from '#resources/locales/en/deep-sleep-window.json';
import type deepSleep from '#resources/locales/en/deep-sleep.json';
import type dice from '#resources/locales/en/dice.json';
import type events from '#resources/locales/en/events.json';
import type exchange from '#resources/locales/en/exchange.json';
import type forecast from '#resources/locales/en/forecast.json';
import type history from '#resources/locales/en/history.json';
import type keys from '#resources/locales/en/keys.json';
import type library from '#resources/locales/en/library.json';
import type phones from '#resources/locales/en/phones.json';
import type ports from '#resources/locales/en/ports.json';
import type prep from '#resources/locales/en/prep.json';
import type ringContent from '#resources/locales/en/ring-content.json';
import type ringRules from '#resources/locales/en/ring-rules.json';
import type ring from '#resources/locales/en/ring.json';
import type safety from '#resources/locales/en/safety.json';
import type starlightContent from '#resources/locales/en/starlight-content.json';
import type starlightRules from '#resources/locales/en/starlight-rules.json';
import type starlight from '#resources/locales/en/starlight.json';
import type screens from '#resources/locales/en/window.json';
import type wrecks from '#resources/locales/en/wrecks.json';

type English = typeof calendar &
  typeof chart &
  typeof decks &
  typeof deepSleep &
  typeof deepSleepContent &
  typeof deepSleepRules &
  typeof deepSleepWindow &
  typeof dice &
  typeof events &
  typeof exchange &
  typeof forecast &
  typeof history &
  typeof keys &
  typeof library &
  typeof phones &
  typeof ports &
  typeof prep &
  typeof ring &
  typeof ringContent &
  typeof ringRules &
  typeof safety &
  typeof starlight &
  typeof starlightContent &
  typeof starlightRules &
  typeof screens &
  typeof wrecks;

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

/** A code without words fails the type check. */
export type WordKey = WithoutPlural<keyof English>;
