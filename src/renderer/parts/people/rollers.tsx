// Who makes a check: the part of the dialog that is the same in every game.
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { useView } from '../../api/queries';
import { toggled } from '../../ui/Toggle';
import { CheckField, ChoiceField, recordOptions, type Binding } from '../../ui/fields';
import { useDialogKeys, type NamedShortcut } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { routeOf } from '../routes/route';
import { PeopleField } from './PeopleField';

/** Those most often called on come first, where they have a digit. */
const ORDER: Character['type'][] = ['player', 'foe', 'npc'];

/** For the list of keys. A characteristic is chosen by its English initial. */
export function checkKeys(characteristics: readonly string[]): Omit<NamedShortcut, 'run'>[] {
  return [
    { strokes: ['1…9'], label: 'keys.check.who' },
    { strokes: characteristics.map((each) => each.charAt(0)), label: 'keys.check.characteristic' },
  ];
}

/** Everyone who could roll. The likeliest is `id`, or else the one whose page is open or whose turn it is. */
export function useCandidates(id: number | undefined): { people: Character[]; likeliest?: Character } {
  const people = useView('view.people', {})
    .filter((who) => (!who.archived && who.status !== 'dead') || who.id === id)
    .toSorted((a, b) => Number(a.away) - Number(b.away) || ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
  const route = routeOf(location.hash);
  const turnId = useView('view.encounters', {}).find(({ state }) => state === 'running')?.turnId;
  const wanted = id ?? (route.screen === 'party' ? route.id : turnId);
  return { people, likeliest: people.find((who) => who.id === wanted) ?? people[0] };
}

interface RollersFieldProps extends Binding<number[]> {
  people: Character[];
  /** Whether several roll, in a game that has group checks. */
  group?: Binding<boolean>;
}

export function RollersField({ people, value: ids, onChange, group }: RollersFieldProps): ReactNode {
  const { t } = useWords();
  // Outside a group check, picking someone replaces whoever was picked.
  function pick(chosen: number[]): void {
    if (group?.value) onChange(chosen);
    else if (chosen.length > ids.length) onChange(chosen.slice(-1));
  }
  useDialogKeys(
    people.map(({ id }, index) => ({
      strokes: [`${index + 1}`],
      run: () => pick(toggled(ids, id, !ids.includes(id))),
    })),
  );
  return (
    <>
      <PeopleField numbered label={t('check.who')} people={people} value={ids} onChange={pick} />
      {group && (
        <CheckField
          label={t('check.group')}
          value={group.value}
          onChange={(several) => {
            group.onChange(several);
            onChange(ids.slice(0, 1));
          }}
        />
      )}
    </>
  );
}

export function OpponentField({
  rivals,
  ...binding
}: Binding<number | null> & { rivals: Character[] }): ReactNode {
  const { t, say } = useWords();
  return (
    <ChoiceField
      label={t('check.opponent')}
      options={[{ value: null, label: t('value.none') }, ...recordOptions(rivals, say)]}
      {...binding}
    />
  );
}
