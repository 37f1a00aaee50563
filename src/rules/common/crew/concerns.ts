import { STAGE } from '../air/tank';
import { concerns, type Concern } from '../model/concerns';
import type { CrewView } from './views';

export function crewConcerns(who: CrewView): Concern[] {
  if (who.status === 'dead') return [];
  const { suit, load, suffocation } = who;
  return concerns({ kind: 'character', id: who.id }, { who }, [
    [suffocation, true, `attention.suffocation.${suffocation ?? 'conscious'}`],
    [suit?.draining && suit.air <= STAGE, true, 'attention.lastStage', { air: { span: suit?.air ?? 0 } }],
    [suit?.draining && suit.leaking, true, 'attention.leaks'],
    [who.status === 'down', true, 'attention.down'],
    [who.cable && !who.cable.feeds, false, 'event.air.deadCable', { source: who.cable }],
    [load.overloaded, false, 'event.item.overloaded', { slots: load.slots, capacity: load.capacity }],
  ]);
}
