// The check dialog of a game in which one or several roll a characteristic, perhaps against someone.
import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Character } from '#rules/common/model/records';
import type { WordKey } from '#rules/core/vocabulary';
import { FormDialog } from '../../ui/Dialog';
import { ChoiceField, useDraft, type Binding, type Draft, type Option } from '../../ui/fields';
import { useDialogKeys } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { OpponentField, RollersField, useCandidates } from './rollers';

interface Choices<Field, Shape> {
  ids: number[];
  group: boolean;
  field: Field;
  opponentId: number | null;
  opponentField: Field | null;
  shapes: Record<number, Shape>;
}

export interface Check<Field extends string, Shape> extends Draft<Choices<Field, Shape>> {
  people: Character[];
  /** One person rolls, against nobody. */
  alone: boolean;
  /** Those who roll, in the order that they were picked. */
  chosen: Character[];
  rivals: Character[];
  rival: Character | undefined;
  opponentField: Field;
  /** What the GM has said about one person's roll. */
  shapeOf: (id: number) => Binding<Shape>;
}

export function useCheck<Field extends string, Shape>(
  id: number | undefined,
  fields: readonly Field[],
  field: Field,
  plain: Shape,
  alone = false,
): Check<Field, Shape> {
  const { people, likeliest } = useCandidates(id);
  const draft = useDraft<Choices<Field, Shape>>({
    ids: likeliest ? [likeliest.id] : [],
    group: false,
    field,
    opponentId: null,
    opponentField: null,
    shapes: {},
  });
  const { values, set } = draft;
  const { ids, shapes } = values;
  const rivals = ids.length === 1 ? people.filter((who) => !ids.includes(who.id)) : [];
  useDialogKeys(fields.map((each) => ({ strokes: [each.charAt(0)], run: () => set({ field: each }) })));
  return {
    ...draft,
    people,
    alone,
    chosen: ids.flatMap((each) => people.find((who) => who.id === each) ?? []),
    rivals,
    rival: rivals.find((who) => who.id === values.opponentId),
    opponentField: values.opponentField ?? values.field,
    shapeOf: (each) => ({
      value: shapes[each] ?? plain,
      onChange: (shape) => set({ shapes: { ...shapes, [each]: shape } }),
    }),
  };
}

interface CheckFrameProps {
  keys: WordKey;
  haggling?: boolean;
  onSubmit: () => Promise<Outcome>;
  children: ReactNode;
}

export function CheckFrame({ keys, haggling, ...form }: CheckFrameProps): ReactNode {
  const { t } = useWords();
  return (
    <FormDialog
      focusSubmit
      title={t(haggling ? 'port.haggle' : 'check.title')}
      width={880}
      submitLabel={t('dice.roll')}
      aside={<span className="dim small">{t(keys)}</span>}
      {...form}
    />
  );
}

interface WhoAndWhatProps<Field extends string, Shape> {
  check: Check<Field, Shape>;
  label: string;
  options: Option<Field>[];
  /** What the chosen characteristic is for. */
  uses: string;
}

export function WhoAndWhat<Field extends string, Shape>({
  check: { people, bind, alone },
  label,
  options,
  uses,
}: WhoAndWhatProps<Field, Shape>): ReactNode {
  return (
    <>
      <RollersField people={people} group={alone ? undefined : bind('group')} {...bind('ids')} />
      <div className="row" style={{ gap: 12 }}>
        <SegmentedControl aria-label={label} style={{ flex: 'none' }} data={options} {...bind('field')} />
        <span className="dim small grow">{uses}</span>
      </div>
    </>
  );
}

export function Opposition<Field extends string, Shape>({
  check,
  label,
  options,
}: Omit<WhoAndWhatProps<Field, Shape>, 'uses'>): ReactNode {
  const { rivals, rival, opponentField, set, alone } = check;
  if (alone) return null;
  return (
    <>
      <OpponentField
        rivals={rivals}
        value={rival?.id ?? null}
        onChange={(opponentId) => set({ opponentId })}
      />
      {rival && (
        <ChoiceField
          label={label}
          options={options}
          value={opponentField}
          onChange={(chosen) => set({ opponentField: chosen })}
        />
      )}
    </>
  );
}
