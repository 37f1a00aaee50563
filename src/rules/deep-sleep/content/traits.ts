import { worded } from '../../common/model/starter-content';
import type { Characteristic, Trait } from '../stats';

type Fields = Pick<Trait, 'good' | 'modifier' | 'appliesTo'>;

function good(modifier = 0): Fields {
  return { good: true, modifier, appliesTo: null };
}

function bad(modifier = 0, appliesTo: Characteristic | null = null): Fields {
  return { good: false, modifier, appliesTo };
}

export const TRAITS = worded<Fields>('sleep.trait', {
  steadyHands: good(),
  lucky: good(),
  oldFriends: good(),
  stubborn: good(),
  scrounger: good(),
  keenMemory: good(),
  voidborn: good(2),
  machineEar: good(1),
  honestFace: good(1),
  lightSleeper: good(2),
  coldSickness: bad(-1, 'body'),
  blunt: bad(-1, 'charisma'),
  tightSpaces: bad(-2),
  nightmares: bad(-1),
  inDebt: bad(),
  wanted: bad(),
  curious: bad(),
  distrustsAi: bad(),
});
