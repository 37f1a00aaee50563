import { describe, expect, test } from 'vitest';
import { ringTable } from '../../support/ring';
import { DAY, HOUR, MINUTE } from '../../support/session';

describe('wear', () => {
  test('only a 1 costs a point, and the last point breaks the thing', () => {
    const { game, ship, vera, give } = ringTable();
    const knife = give(vera, 'knife');
    game.do('ring.wear', { ids: [ship, knife] }, [2, 1]);
    expect([game.get(ship).condition, game.get(knife).condition]).toEqual([3, 0]);
    expect(game.warnings).toEqual(['Shard knife breaks: 0/1']);
  });

  test('falls on the ship unless the module has Condition of its own', () => {
    const { game, ship } = ringTable();
    const [plain, own] = ['workshop', 'grapple'].map(
      (template) => game.do('module.add', { placeId: ship, template }).id,
    );
    game.do('ring.wear', { ids: [plain, own] }, [1, 1]);
    expect([game.get(ship).condition, game.get(own).condition]).toEqual([2, 4]);
  });

  test('is refused for a thing without Condition', () => {
    const { game, tools } = ringTable();
    expect(game.refusal('ring.wear', { ids: [tools] })).toBe(
      'Tool roll has no Condition. Give it one first.',
    );
  });
});

describe('repair', () => {
  test('a point is capped at the maximum', () => {
    const { game, ship, vera } = ringTable({ condition: 5 });
    game.do('ring.repair', { targetId: ship, points: 2, workerId: vera }, [1, 1]);
    expect(game.warnings).toEqual(['Tug cannot go above Condition 6; further points are wasted']);
    game.advance(DAY);
    expect(game.get(ship).condition).toBe(6);
  });

  test('needs tools or a workshop, and a broken ship has no workshop', () => {
    const { game, ship, hire } = ringTable();
    const warnings = () =>
      game.do('ring.quoteRepair', { targetId: ship, workerId }).warnings.map(({ code }) => code);
    const workerId = hire('Bare');
    expect(warnings()).toEqual(['event.job.ring.noTools']);
    game.do('module.add', { placeId: ship, template: 'workshop' });
    expect(warnings()).toEqual([]);
    game.do('place.edit', { id: ship, integrity: 0 });
    expect(warnings()).toEqual(['event.job.ring.noTools']);
  });

  test('cancelling frees the parts that are not begun', () => {
    const { game, ship, vera, parts } = ringTable();
    const { id } = game.do('ring.repair', { targetId: ship, points: 3, workerId: vera }, [2, 2, 2]);
    game.advance(3 * HOUR);
    game.do('job.cancel', { id });
    expect(parts()).toMatchObject({ quantity: 1, reserved: 0 });
    expect(game.refusal('job.pause', { id })).toBe('“Repair: Tug” has already ended.');
  });

  test('reserved parts cannot be sold', () => {
    const { game, ship, vera } = ringTable();
    game.do('ring.repair', { targetId: ship, points: 2, workerId: vera }, [2, 2]);
    expect(game.refusal('stock.sell', { holderId: ship, good: 'machineParts', quantity: 2, price: 1 })).toBe(
      'Not enough: 2 machine parts needed, and Tug has 1 free, with 1 reserved for jobs.',
    );
  });

  test('if the object breaks mid-job, the job pauses and is quoted again', () => {
    const { game, ship, vera, parts } = ringTable({ condition: 1, parts: 8 });
    const { id } = game.do('ring.repair', { targetId: ship, points: 2, workerId: vera }, [5, 5]);
    game.do('ring.wear', { ids: [ship] }, [1]);
    game.advance(DAY);
    expect(game.get(id)).toMatchObject({ waiting: 'broke', stepsDone: 0 });

    const order = { targetId: ship, points: 1, workerId: vera, replacesJobId: id };
    expect(game.do('ring.quoteRepair', order).needs).toMatchObject([{ quantity: 6, free: 7 }]);
    game.do('ring.repair', order, [1, 1, 1, 1, 1, 1]);
    game.advance(DAY);
    expect([game.get(id).state, game.get(ship).condition, parts().free]).toEqual(['cancelled', 1, 1]);
  });

  test('with automatic refills, 56 hours outside are one advance', () => {
    const { game, ship, vera, goOutside } = ringTable();
    goOutside(vera);
    game.do('ring.repair', { targetId: ship, points: 3, workerId: vera, autoRefill: true }, [20, 20, 16]);
    const start = game.now;
    expect(game.advance(9 * DAY).stops).toMatchObject([{ code: 'event.job.finished' }]);
    expect(game.now - start).toBe(56 * HOUR + 9 * 15 * MINUTE);
  });

  test('work due at the instant that the suit runs dry is finished, and no new part is begun', () => {
    const { game, ship, vera, goOutside, parts } = ringTable();
    goOutside(vera);
    game.do('ring.repair', { targetId: ship, points: 2, workerId: vera }, [7, 3]);
    expect(game.advanceThrough(7 * HOUR)).toEqual(['1 14:00', '1 15:00']);
    expect(game.get(ship).condition).toBe(4);
    expect(parts()).toMatchObject({ quantity: 2, reserved: 1 });
  });

  test("a cancelled paid repair asks about a refund, at the campaign's own price", () => {
    const { game, ship } = ringTable({ houseRules: { vehicleRepairPrice: 100 } });
    game.do('stock.find', { holderId: ship, good: 'holos', quantity: 300 });
    const { id } = game.do('ring.repair', { targetId: ship, points: 3, paid: true }, [2, 20, 20]);
    game.advance(2 * HOUR);
    expect(game.try('job.cancel', { id })).toMatchObject({ status: 'needs', prompt: { key: 'refund' } });
    game.do('job.cancel', { id }, [], { refund: 'refund' });
    expect(game.stock(ship, 'holos').quantity).toBe(200);
  });
});

describe('dismantling', () => {
  test('an item is destroyed at once, and gives one component after d6 hours', () => {
    const { game, vera, give } = ringTable();
    const radios = give(vera, 'radio', { quantity: 2 });
    game.do('ring.dismantle', { targetId: radios, workerId: vera }, [3]);
    expect(game.get(radios).quantity).toBe(1);
    expect(game.advanceThrough(DAY)).toEqual(['1 11:00']);
    expect(game.stock(vera, 'components').quantity).toBe(1);
  });

  test('a vehicle gives Condition + d6 parts, one at a time, and can be left half stripped', () => {
    const { game, vera, parts } = ringTable({ parts: 0 });
    const wreck = game.do('place.create', { name: 'Wreck', ours: false, condition: 2 }).id;
    const { id } = game.do('ring.dismantle', { targetId: wreck, workerId: vera }, [1, 4, 5, 6]);
    expect(game.get(wreck)).toMatchObject({ destroyed: true, condition: 0 });
    game.advance(10 * HOUR);
    game.do('job.cancel', { id });
    expect(parts().quantity).toBe(2);
    expect(game.refusal('ring.repair', { targetId: wreck })).toMatch(/destroyed, and that is final/);
    expect(game.refusal('ring.dismantle', { targetId: wreck })).toMatch(/destroyed, and that is final/);
  });

  test('the object is whole until the work starts', () => {
    const { game, vera, give } = ringTable();
    const radio = give(vera, 'radio');
    const { id } = game.do('ring.dismantle', { targetId: radio }, [3]);
    expect(game.get(radio).destroyed).toBe(false);
    game.do('job.assign', { id, workerId: vera });
    expect(game.get(radio).destroyed).toBe(true);
  });
});

describe('where and on what the work is done', () => {
  test('wear and repair befall one piece of a stack', () => {
    const { game, vera, give } = ringTable();
    const radios = give(vera, 'radio', { quantity: 3, condition: 1 });
    game.do('stock.find', { holderId: vera, good: 'components', quantity: 1 });
    game.do('ring.repair', { targetId: radios, workerId: vera }, [1]);
    game.advance(DAY);
    game.do('ring.wear', { ids: [radios] }, [1]);
    const pieces = game.do('view.items', { holderId: vera }).filter(({ template }) => template === 'radio');
    expect(pieces.map(({ quantity, condition }) => `${quantity} at ${condition}`)).toEqual([
      '1 at 1',
      '1 at 2',
      '1 at 0',
    ]);
  });

  test('a worker who is elsewhere is warned of, or suits up and goes there', () => {
    const { game, vera } = ringTable();
    const targetId = game.do('place.create', { name: 'Wreck', ours: false, atmosphere: 'vacuum' }).id;
    expect(game.do('ring.quoteDismantle', { targetId, workerId: vera })).toMatchObject({
      air: null,
      warnings: [{ code: 'event.job.notThere' }],
    });
    const order = { targetId, workerId: vera, goThere: true };
    expect(game.do('ring.quoteDismantle', order)).toMatchObject({ air: { work: 7 * HOUR }, warnings: [] });
    game.do('ring.dismantle', order, [1, 1, 1, 1, 1, 1, 1]);
    expect(game.get(vera)).toMatchObject({ placeId: targetId, zone: 'outside', seal: 'sealed' });
  });

  test('a handover checks for tools, and going on after a breakdown needs overruling', () => {
    const { game, ship, vera, hire } = ringTable({ condition: 1 });
    const { id } = game.do('ring.repair', { targetId: ship, points: 1, workerId: vera }, [9]);
    game.do('job.assign', { id, workerId: hire('Bare') });
    expect(game.warnings).toEqual(['Bare has neither tools nor a working workshop']);
    game.do('place.edit', { id: ship, condition: 0 });
    expect(game.try('job.pause', { id, paused: false })).toMatchObject({
      status: 'needs',
      prompt: { key: 'broke' },
    });
  });

  test('a quote sees the air aboard running out', () => {
    const { game, ship, hire } = ringTable();
    const targetId = game.do('gauge.add', { placeId: ship, name: 'Air', role: 'air', value: 2 }).id;
    game.do('countdown.create', { name: 'Leak', every: HOUR, targetId, change: -1 });
    expect(
      game.do('ring.quoteRepair', { targetId: ship, points: 1, workerId: hire('Bare') }).air.chance.fraction,
    ).toBe('1/10');
  });
});
