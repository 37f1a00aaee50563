import { Button, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { readSpan } from '#rules/core/typed-time';
import { attempt, send } from '../../api/commands';
import { launch } from '../../parts/fight/fight-actions';
import { forecastAction } from '../../parts/forecast/action';
import { go, href } from '../../parts/routes/route';
import { useGameUi } from '../../parts/slots/game-ui';
import { InlineSpan } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { IconButton } from '../../ui/actions';
import { ChoiceField } from '../../ui/fields';
import { useWords } from '../../ui/words';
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
