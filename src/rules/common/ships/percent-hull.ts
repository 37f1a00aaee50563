import { pickNumber } from '../../core/amount';
import { content } from '../../core/words';
import type { ShipFigure, ShipModel } from '../model/game';
import { modulesOf, moduleState } from '../model/ship';

/** The model of a game whose hulls are a percentage, with or without Condition beside it. */
export function percentHull(figures: ShipFigure[]): ShipModel {
  const wears = figures.includes('condition');
  return {
    figures,
    hull: ({ integrity }) =>
      integrity === null ? null : { label: content('ship.hull'), value: integrity, max: 100 },
    isCrippled: ({ integrity, condition }) => integrity === 0 || (wears && condition === 0),
    lifeSupportWorks(ctx, place) {
      const plants = modulesOf(ctx, place.id).filter(({ role }) => role === 'lifeSupport');
      return plants.length === 0 || plants.some((module) => moduleState(ctx, module, place) === 'running');
    },
    mend(ctx, { id, integrity }, percent, about) {
      const from = integrity ?? 0;
      const to = Math.max(0, Math.min(100, from + percent));
      ctx.store.update('place', id, { integrity: to });
      ctx.log('event.job.integrity', { ...about, from, to });
    },
    wreck(ctx, { id, integrity, condition, conditionMax }, percent) {
      ctx.store.update('place', id, {
        condition:
          wears && conditionMax ? pickNumber(ctx, 'condition', Math.ceil(conditionMax / 2)) - 1 : condition,
        integrity: integrity && percent,
      });
    },
  };
}
