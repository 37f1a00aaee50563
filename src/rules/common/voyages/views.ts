import type { Context } from '../../core/context';
import type { Named } from '../../core/words';
import { carriesPlayers } from '../chart/systems';
import { PARTS_A_UNIT, type Voyage } from '../model/chart-records';
import { nameOf } from '../model/lookup';
import { enduranceOf, tankOf } from '../model/supplies';
import { boundFor, flownBy, legsOf } from '../model/voyage';
import { fareOf } from './flight';

export interface VoyageView {
  id: number;
  ship: Named;
  /** The crew's own, or they are aboard. */
  theirs: boolean;
  to: Named;
  hold: Voyage['hold'];
  charted: boolean;
  /** It is held in a system. */
  berthed: boolean;
  /** For one that is held, as if it went on now. */
  arrives: number;
  /** Each leg that is left, by when it ends. */
  legs: { to: Named; until: number }[];
  /** When it will stop for want of fuel, as the tank stands. */
  dryAt: number | null;
  hungryAt: number | null;
}

function voyageView(ctx: Context, voyage: Voyage): VoyageView {
  const ship = ctx.store.get('place', voyage.placeId);
  const to = nameOf(boundFor(ctx, voyage));
  const all = legsOf(ctx, voyage);
  let until = ctx.now - flownBy(voyage, ctx.now);
  let fuel = (tankOf(ctx, ship)?.value ?? Infinity) * PARTS_A_UNIT + ship.fuelSpare;
  let dryAt: number | null = null;
  const legs = all.map((leg, index) => {
    fuel -= index === 0 ? voyage.owed : fareOf(ctx, ship, leg.fuel);
    if (fuel < 0) dryAt ??= until + (index === 0 ? voyage.paidSeconds : 0);
    until += leg.seconds;
    const system = index < all.length - 1 && ctx.store.find('system', leg.toId);
    return { to: system ? nameOf(system) : to, until };
  });
  return {
    id: voyage.id,
    ship: nameOf(ship),
    theirs: ship.ours || carriesPlayers(ctx, ship),
    to,
    hold: voyage.hold,
    berthed: ship.systemId !== null,
    charted: all.some(({ toId }) => toId !== null),
    arrives: until,
    legs,
    dryAt,
    hungryAt: ship.hungryDays > 0 ? null : enduranceOf(ctx, ship).hungryAt,
  };
}

export function voyageViews(ctx: Context): VoyageView[] {
  return ctx.store.all('voyage').map((voyage) => voyageView(ctx, voyage));
}
