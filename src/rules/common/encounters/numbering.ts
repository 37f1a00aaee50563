// "Bandit 1", "Bandit 2": the numbers that tell like foes apart.
import { isSame } from '../../core/store';
import { numbered, type Named, type Text } from '../../core/words';

/** A lone foe keeps the plain name; any further ones are numbered on from those already in the fight. */
export function freeName(present: Pick<Named, 'name'>[], name: Text, alone: boolean): Text {
  const taken = (candidate: Text): boolean => present.some((who) => isSame(who.name, candidate));
  if (alone && !taken(name) && !taken(numbered(name, 1))) return name;
  let number = taken(name) ? 2 : 1;
  while (taken(numbered(name, number))) number++;
  return numbered(name, number);
}

/** A plain name is the first of its kind. A number above `highest` is not one that counting gave: "Agent 47". */
function split(name: Text, highest: number): { base: Text; number: number } {
  const [, base = '', digits] =
    (typeof name === 'string' ? /^(.+) (\d+)$/s.exec(name) : /^(.+)#(\d+)$/.exec(name.key)) ?? [];
  const number = Number(digits);
  return number <= highest
    ? { base: typeof name === 'string' ? base : { key: base }, number }
    : { base: name, number: 1 };
}

interface Numbered extends Named {
  seen: boolean;
}

/** New names, by id, under which `newcomers` count on from those already seen. Whoever is still unseen makes way. */
export function renumber(all: Numbered[], newcomers: Named[], highest: number): Map<number, Text> {
  const names = new Map<number, Text>();
  const isNew = ({ id }: Named): boolean => newcomers.some((each) => each.id === id);
  const numberOf = ({ name }: Pick<Named, 'name'>): number => split(name, highest).number;
  for (const alike of Map.groupBy(all, ({ name }) => JSON.stringify(split(name, highest).base)).values()) {
    const fresh = alike.filter(isNew);
    if (alike.length < 2 || !fresh[0]) continue;
    const { base } = split(fresh[0].name, highest);
    const placed: Named[] = alike.filter(({ seen }) => seen);
    const place = (id: number, name: Text): void => {
      placed.push({ id, name });
      names.set(id, name);
    };
    for (const { id } of fresh) place(id, freeName(placed, base, fresh.length === 1));
    const unseen = alike.filter((each) => !each.seen && !isNew(each));
    const inTheWay = unseen.filter((each) => placed.some((other) => numberOf(other) === numberOf(each)));
    placed.push(...unseen.filter((each) => !inTheWay.includes(each)));
    for (const { id } of inTheWay) place(id, freeName(placed, base, false));
  }
  return names;
}
