import type { ReactNode } from 'react';
import { STAGE } from '#rules/common/air/tank';
import type { CharacterView } from '#rules/common/crew/views';
import { act, attempt, send } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { AirPips } from '../../parts/people/badges';
import { evaActions } from '../../parts/people/eva-actions';
import { href } from '../../parts/routes/route';
import { useGameUi } from '../../parts/slots/game-ui';
import { InlineSpan } from '../../ui/Inline';
import { InlineChoice } from '../../ui/InlineChoice';
import { Fact, Panel } from '../../ui/Panel';
import { ActionButtons } from '../../ui/actions';
import { recordOptions } from '../../ui/fields';
import { useWords } from '../../ui/words';

function Cable({ who }: { who: CharacterView }): ReactNode {
  const { t, say } = useWords();
  const sources = useView('view.airSources', {});
  const dead = who.cable && !sources.some(({ id }) => id === who.cable?.id) ? [who.cable] : [];
  return (
    <Fact label={t('eva.cable')}>
      <InlineChoice
        label={t('eva.cable')}
        options={[{ value: null, label: t('eva.unplugged') }, ...recordOptions([...sources, ...dead], say)]}
        value={who.cableId}
        onSave={(sourceId) => act('eva.cable', { characterIds: [who.id], sourceId })}
      />
    </Fact>
  );
}

export function AirPanel({ who }: { who: CharacterView }): ReactNode {
  const { t, say } = useWords();
  const { personActions } = useGameUi();
  const { suitAir } = useStatus().campaign;
  const { suit, seal, readyAt, nextSpot, task } = who;
  const state = who.refilling ? 'refilling' : (seal ?? 'stowed');
  return (
    <Panel title={t(suitAir ? 'eva.title' : 'eva.whereabouts')}>
      <div className="column">
        <dl className="facts">
          <Fact label={t('eva.place')}>
            <span className="grow">
              {say(who.spot)}
              {nextSpot && <span className="dim"> → {say(nextSpot)}</span>}
            </span>
          </Fact>
          {suitAir && (
            <Fact label={t('eva.suit')}>
              {suit ? say(suit.name) : <span className="dim">{t('eva.noSuitHint')}</span>}
              {suit && (
                <span className={`tag ${seal === 'sealed' ? 'on' : ''}`}>{t(`eva.state.${state}`)}</span>
              )}
              {readyAt !== null && <span className="dim">{t('eva.until', { at: { moment: readyAt } })}</span>}
            </Fact>
          )}
          {!suitAir && who.resting && readyAt !== null && (
            <Fact label={t('rest.title')}>{t('eva.until', { at: { moment: readyAt } })}</Fact>
          )}
          {suitAir && suit && (
            <Fact label={t('field.air')}>
              <AirPips
                who={who}
                large
                onChange={(stages) => send('item.edit', { id: suit.id, air: stages * STAGE })}
              />
              <InlineSpan
                label={t('field.air')}
                value={suit.air}
                onSave={(air) => attempt('item.edit', { id: suit.id, air })}
              />
            </Fact>
          )}
          {suitAir && seal !== null && <Cable who={who} />}
          {task && (
            <Fact label={t('party.task')}>
              <a className="grow" href={href('jobs')}>
                {say(task.title)}
                {task.waiting && <span className="dim"> · {t(`wait.${task.waiting}`)}</span>}
              </a>
            </Fact>
          )}
        </dl>
        <div className="row wrap">
          {!who.archived && (
            <ActionButtons
              actions={[...evaActions([who], suitAir), ...(suitAir ? [] : personActions(who))]}
            />
          )}
        </div>
      </div>
    </Panel>
  );
}
