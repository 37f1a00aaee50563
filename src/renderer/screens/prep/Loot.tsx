import { Button, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { InlineNumber } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ChoiceField, recordOptions } from '../../ui/fields';
import { readWhole } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { Adder, addLine, Line, LineText, type SectionProps } from './lines';

export function Loot({ planId, lines }: SectionProps): ReactNode {
  const { t, say } = useWords();
  const { goods, items } = useView('view.catalogue', {});
  const holders = useView('view.holders', {});
  const [toId, setToId] = useState(holders[0]?.id ?? 0);
  const [count, setCount] = useState('');
  const known = [
    ...goods.map(({ id: good, name }) => ({ name: t(name), fields: { good } })),
    ...items.map(({ template, name }) => ({ name: say(name), fields: { template } })),
  ];
  const waiting = lines.flatMap(({ id, done }) => (done ? [] : id));

  async function add(text: string): Promise<Outcome> {
    const { fields } = known.find(({ name }) => name.toLowerCase() === text.trim().toLowerCase()) ?? {
      fields: { text },
    };
    const outcome = await addLine(planId, 'loot', {
      ...fields,
      quantity: readWhole(count || '1', t('field.quantity')),
    });
    if (outcome.status === 'done') setCount('');
    return outcome;
  }
  return (
    <Panel
      title={t('encounter.loot')}
      actions={
        waiting.length > 0 && (
          <>
            <div style={{ maxWidth: 200 }}>
              <ChoiceField
                bare
                label={t('stock.to')}
                options={recordOptions(holders, say)}
                value={toId}
                onChange={setToId}
              />
            </div>
            <Button size="compact-sm" onClick={() => send('plan.use', { ids: waiting, toId })}>
              {t('prep.handOutAll')}
            </Button>
          </>
        )
      }
    >
      {lines.map((line) => (
        <Line key={line.id} line={line}>
          <span className="grow">
            {line.good === null ? (
              <LineText line={line} />
            ) : (
              <span style={{ paddingLeft: 5 }}>
                {known.find(({ fields }) => 'good' in fields && fields.good === line.good)?.name}
              </span>
            )}
          </span>
          <InlineNumber
            label={`${say(line.label)}: ${t('field.quantity')}`}
            value={line.quantity}
            onSave={(quantity) => attempt('plan.editLine', { id: line.id, quantity })}
          />
          {!line.done && (
            <Button
              size="compact-sm"
              aria-label={t('prep.handOutOf', { name: line.label })}
              onClick={() => send('plan.use', { ids: [line.id], toId })}
            >
              {t('prep.handOut')}
            </Button>
          )}
        </Line>
      ))}
      <Adder label={t('prep.add.loot')} names={known.map(({ name }) => name)} onAdd={add}>
        <TextInput
          w={56}
          aria-label={t('field.quantity')}
          placeholder="1"
          value={count}
          onChange={(event) => setCount(event.currentTarget.value)}
        />
      </Adder>
    </Panel>
  );
}
