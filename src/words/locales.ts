import enContent from '#resources/locales/en/ring-content.json';
import enSleep from '#resources/locales/en/deep-sleep.json';
import enSleepContent from '#resources/locales/en/deep-sleep-content.json';
import enSleepRules from '#resources/locales/en/deep-sleep-rules.json';
import enSleepWindow from '#resources/locales/en/deep-sleep-window.json';
import enEvents from '#resources/locales/en/events.json';
import enExchange from '#resources/locales/en/exchange.json';
import enForecast from '#resources/locales/en/forecast.json';
import enLibrary from '#resources/locales/en/library.json';
import enPrep from '#resources/locales/en/prep.json';
import enRing from '#resources/locales/en/ring.json';
import enRules from '#resources/locales/en/ring-rules.json';
import enStarlight from '#resources/locales/en/starlight.json';
import enStarlightContent from '#resources/locales/en/starlight-content.json';
import enStarlightRules from '#resources/locales/en/starlight-rules.json';
import enSafety from '#resources/locales/en/safety.json';
import enWindow from '#resources/locales/en/window.json';
import ruContent from '#resources/locales/ru/ring-content.json';
import ruSleep from '#resources/locales/ru/deep-sleep.json';
import ruSleepContent from '#resources/locales/ru/deep-sleep-content.json';
import ruSleepRules from '#resources/locales/ru/deep-sleep-rules.json';
import ruSleepWindow from '#resources/locales/ru/deep-sleep-window.json';
import ruEvents from '#resources/locales/ru/events.json';
import ruExchange from '#resources/locales/ru/exchange.json';
import ruForecast from '#resources/locales/ru/forecast.json';
import ruLibrary from '#resources/locales/ru/library.json';
import ruPrep from '#resources/locales/ru/prep.json';
import ruRing from '#resources/locales/ru/ring.json';
import ruRules from '#resources/locales/ru/ring-rules.json';
import ruStarlight from '#resources/locales/ru/starlight.json';
import ruStarlightContent from '#resources/locales/ru/starlight-content.json';
import ruStarlightRules from '#resources/locales/ru/starlight-rules.json';
import ruSafety from '#resources/locales/ru/safety.json';
import ruWindow from '#resources/locales/ru/window.json';
import type { Language } from '#rules/core/words';

const en = {
  ...enEvents,
  ...enWindow,
  ...enSafety,
  ...enExchange,
  ...enLibrary,
  ...enPrep,
  ...enForecast,
  ...enRing,
  ...enContent,
  ...enRules,
  ...enSleep,
  ...enSleepContent,
  ...enSleepRules,
  ...enSleepWindow,
  ...enStarlight,
  ...enStarlightContent,
  ...enStarlightRules,
};
const ru = {
  ...ruEvents,
  ...ruWindow,
  ...ruSafety,
  ...ruExchange,
  ...ruLibrary,
  ...ruPrep,
  ...ruForecast,
  ...ruRing,
  ...ruContent,
  ...ruRules,
  ...ruSleep,
  ...ruSleepContent,
  ...ruSleepRules,
  ...ruSleepWindow,
  ...ruStarlight,
  ...ruStarlightContent,
  ...ruStarlightRules,
};

export const LOCALES: Record<Language, Record<string, string>> = { en, ru };

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

declare module '#rules/core/words' {
  interface Vocabulary extends Record<WithoutPlural<keyof typeof en>, true> {}
}
