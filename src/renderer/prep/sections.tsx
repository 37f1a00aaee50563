import { Button, TextInput } from '@mantine/core';
import { useId, useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { LINKABLE } from '#rules/common/prep/lines';
import { PRESENTABLE } from '#rules/common/players/scene';
import { act, attempt, send } from '../api/commands';
import { useLiveResult, useView } from '../api/queries';
import { useWords } from '../api/words';
import { IconButton } from '../controls/actions';
import { ChoiceField, recordOptions } from '../controls/fields';
import { InlineNumber, InlineSpan } from '../controls/Inline';
import { Panel } from '../controls/Panel';
import { readSpan, readWhole } from '../controls/typed';
import { launch } from '../encounter/launch';
import { forecastAction } from '../forecast/index';
import { useGameUi } from '../games';
import { LinkTo, whereIs } from '../notes/links';
import { PresentButton } from '../players/showing';
import { go, href } from '../shell/route';
import { Adder, addLine, Line, LineText, type SectionProps } from './lines';

export function Ticks({ planId, lines, type }: SectionProps & { type: 'secret' | 'check' }): ReactNode {
  const { t } = useWords();
  return (
    <Panel title={t(`prep.section.${type}`)}>
      {lines.map((line) => (
        <Line key={line.id} line={line} tickUses={type === 'secret'}>
          <span className="grow">
            <LineText line={line} />
          </span>
        </Line>
      ))}
      <Adder label={t(`prep.add.${type}`)} onAdd={(text) => addLine(planId, type, { text })} />
    </Panel>
  );
}

export function Encounters({ planId, lines }: SectionProps): ReactNode {
  const { t, say } = useWords();
  const { encounterKinds = [] } = useGameUi();
  const [kind, setKind] = useState(0);
  async function prepare(text: string): Promise<Outcome> {
    const outcome = await addLine(planId, 'encounter', { text, stats: encounterKinds[kind]?.stats });
    if (outcome.status === 'done') go('encounter', outcome.result.targetId ?? undefined);
    return outcome;
  }
  return (
    <Panel title={t('prep.section.encounter')}>
      {lines.map((line) => {
        const { id, label, encounter, targetId } = line;
        if (!encounter || targetId === null) return null;
        return (
          <Line key={id} line={line}>
            <span className="grow" style={{ paddingLeft: 5 }}>
              {encounter.state === 'ended' ? (
                say(label)
              ) : (
                <a className="strong" href={href('encounter', targetId)}>
                  {say(label)}
                </a>
              )}
              <div className="dim small clip">
                {encounter.enemies.length > 0 ? say(encounter.enemies) : t('prep.noEnemies')}
              </div>
            </span>
            {encounter.state !== 'ended' && (
              <IconButton {...forecastAction(targetId)} label={t('forecast.title', { what: label })} />
            )}
            {encounter.state === 'prepared' && (
              <Button
                size="compact-sm"
                aria-label={t('prep.launchOf', { name: label })}
                onClick={() => void launch(targetId)}
              >
                {t('action.start')}
              </Button>
            )}
          </Line>
        );
      })}
      <Adder label={t('prep.add.encounter')} onAdd={prepare}>
        {encounterKinds.length > 0 && (
          <ChoiceField
            bare
            label={t('field.type')}
            options={encounterKinds.map(({ label }, value) => ({ value, label: t(label) }))}
            value={kind}
            onChange={setKind}
          />
        )}
      </Adder>
    </Panel>
  );
}

export function Countdowns({ planId, lines }: SectionProps): ReactNode {
  const { t, say } = useWords();
  const [length, setLength] = useState('');
  return (
    <Panel title={t('countdown.title')}>
      {lines.map((line) => (
        <Line key={line.id} line={line}>
          <span className="grow">
            <LineText line={line} />
          </span>
          <InlineSpan
            label={`${say(line.label)}: ${t('countdown.wait')}`}
            value={line.seconds}
            onSave={(seconds) => attempt('plan.editLine', { id: line.id, seconds })}
          />
          {!line.done && (
            <Button
              size="compact-sm"
              aria-label={t('prep.armOf', { name: line.label })}
              onClick={() => send('plan.use', { ids: [line.id] })}
            >
              {t('prep.arm')}
            </Button>
          )}
        </Line>
      ))}
      <Adder
        label={t('prep.add.countdown')}
        onAdd={(text) => addLine(planId, 'countdown', { text, seconds: readSpan(length) })}
      >
        <TextInput
          w={84}
          aria-label={t('countdown.wait')}
          placeholder={t('clock.example')}
          value={length}
          onChange={(event) => setLength(event.currentTarget.value)}
        />
      </Adder>
    </Panel>
  );
}

export function Loot({ planId, lines }: SectionProps): ReactNode {
  const { t, say } = useWords();
  const { goods, items } = useView('view.catalogue', {});
  const holders = useView('view.holders', {});
  const [toId, setToId] = useState(holders[0]?.id ?? 0);
  const [count, setCount] = useState('');
  const list = useId();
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
            <div style={{ maxWidth: 150 }}>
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
      <Adder label={t('prep.add.loot')} list={list} onAdd={add}>
        <datalist id={list}>
          {known.map(({ name }, index) => (
            <option key={index} value={name} />
          ))}
        </datalist>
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

export function Links({ planId, lines }: SectionProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const [text, setText] = useState('');
  const hits = (useLiveResult('search', text.trim() ? { text, namesOnly: true } : null) ?? []).flatMap(
    (hit) =>
      hit.kind !== 'rule' &&
      LINKABLE.some((kind) => kind === hit.kind) &&
      !lines.some(({ targetId }) => targetId === hit.id)
        ? hit
        : [],
  );
  async function link(targetId: number): Promise<void> {
    const { status } = await act('plan.addLine', { planId, type: 'link', targetId });
    if (status === 'done') setText('');
  }
  return (
    <Panel title={t('prep.section.link')}>
      {lines.map(
        (line) =>
          line.link && (
            <Line key={line.id} line={line}>
              <span className="grow clip" style={{ paddingLeft: 5 }}>
                <LinkTo record={line.link} /> <span className="dim small">{whereIs(line.link, words)}</span>
              </span>
              {PRESENTABLE.some((kind) => kind === line.link?.kind) && <PresentButton record={line.link} />}
            </Line>
          ),
      )}
      <TextInput
        className="adder"
        aria-label={t('prep.add.link')}
        placeholder={t('prep.add.link')}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && hits[0] && void link(hits[0].id)}
      />
      {text.trim() !== '' && (
        <div className="row wrap adder">
          {hits.length === 0 && <span className="dim">{t('palette.nothing')}</span>}
          {hits.slice(0, 8).map((hit, index) => (
            <Button
              key={hit.id}
              size="compact-sm"
              variant={index === 0 ? 'outline' : 'default'}
              title={whereIs(hit, words)}
              onClick={() => void link(hit.id)}
            >
              {hit.title}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}
