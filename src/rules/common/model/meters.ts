import type { Context } from '../../core/context';
import { content } from '../../core/words';
import type { Meter } from './game';
import type { Character, Place } from './records';
import { gaugesOf, hullOf, shownFigures } from './ship';

export function metersOfPerson(ctx: Context, who: Character): Meter[] {
  return [
    { label: content('field.health'), value: who.health, max: who.healthMax },
    ...(ctx.game.profile.meters?.(who) ?? []),
  ];
}

export function metersOfPlace(ctx: Context, place: Place): Meter[] {
  const { condition, conditionMax } = shownFigures(ctx, place);
  const hull = hullOf(ctx, place);
  return [
    ...(hull ? [hull] : []),
    ...(condition === null
      ? []
      : [{ label: content('field.condition'), value: condition, max: conditionMax }]),
    ...gaugesOf(ctx, place.id).map(({ name, value, max }) => ({ label: name, value, max })),
  ];
}
