import { Button } from '@mantine/core';
import {
  IconListCheck,
  IconMapPin,
  IconPlayerPause,
  IconPlayerPlay,
  IconUserPlus,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Encounter } from '#rules/common/model/records';
import { attempt, send } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { Recent } from '../../parts/events/Recent';
import { endAction, launchAction, reinforceAction } from '../../parts/fight/fight-actions';
import { JoinDialog, NEW_ENCOUNTER, WhereDialog } from '../../parts/fight/joining';
import { forecastAction } from '../../parts/forecast/action';
import { ParkedQuestions } from '../../parts/questions/ParkedQuestions';
import { go, href, type Route } from '../../parts/routes/route';
import { useGameUi } from '../../parts/slots/game-ui';
import { openDialog } from '../../ui/Dialog';
import { InlineText } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, ActionMenu, type Action } from '../../ui/actions';
import { useWords } from '../../ui/words';
import './encounter.css';

const RECENT_EVENTS = 10;

function Fight({ id, others }: { id: number; others: Encounter[] }): ReactNode {
  const { t, say } = useWords();
  const game = useGameUi();
  const encounter = useView('view.encounter', { id });
  const { parked } = useStatus();
  const [paused, prepared] = [encounter.state === 'paused', encounter.state === 'prepared'];
  const pause: Action = {
    label: paused ? 'jobs.resume' : 'jobs.pause',
    icon: paused ? IconPlayerPlay : IconPlayerPause,
    run() {
      send('encounter.pause', { encounterId: id, paused: !paused });
      go('encounter', id);
    },
  };
  return (
    <div className="column">
      <div className="row wrap">
        <h1 className="title row">
          <InlineText
            label={t('field.name')}
            value={encounter.name}
            onSave={(name) => attempt('encounter.edit', { encounterId: id, name })}
          />
        </h1>
        {encounter.round > 0 && (
          <span className="tag on">{t('event.fight.round', { round: encounter.round })}</span>
        )}
        {paused && <span className="tag warn">{t('wait.paused')}</span>}
        {prepared && <span className="tag">{t('prep.prepared')}</span>}
        <span className="dim clip grow">{say(encounter.spot)}</span>
        <ActionButtons
          primary={paused || prepared}
          actions={[
            prepared ? launchAction(id) : pause,
            encounter.planId !== null && {
              label: 'prep.backToPlan',
              icon: IconListCheck,
              run: () => go('prep', encounter.planId ?? undefined),
            },
          ]}
        />
        <ActionButtons
          actions={[
            encounter.round === 0 && forecastAction(id),
            reinforceAction(game, encounter),
            endAction(encounter),
          ]}
        />
        <ActionMenu
          of={say(encounter.name)}
          actions={[
            {
              label: 'encounter.addCrew',
              icon: IconUserPlus,
              run: () => openDialog(<JoinDialog encounter={encounter} />),
            },
            {
              label: 'encounter.where',
              icon: IconMapPin,
              run: () => openDialog(<WhereDialog encounter={encounter} />),
            },
            encounter.round > 0 && forecastAction(id),
            NEW_ENCOUNTER,
            ...game.tableActions,
          ]}
        />
      </div>
      {others.length > 0 && (
        <div className="row wrap">
          <span className="dim">{t('encounter.others')}</span>
          {others.map((other) => (
            <Button key={other.id} size="compact-sm" component="a" href={href('encounter', other.id)}>
              {t(other.state === 'running' ? 'attention.fightRunning' : 'attention.fightPaused', {
                what: other,
                round: other.round,
              })}
            </Button>
          ))}
        </div>
      )}
      {parked > 0 && <ParkedQuestions />}
      <game.Fight encounter={encounter} />
      <Recent limit={RECENT_EVENTS} />
    </div>
  );
}

export function EncounterScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t } = useWords();
  const { tableActions } = useGameUi();
  const encounters = useView('view.encounters', { preparedId: id });
  const current = encounters.find((encounter) => encounter.id === id) ?? encounters[0];
  if (current)
    return (
      <Fight key={current.id} id={current.id} others={encounters.filter((other) => other !== current)} />
    );
  return (
    <div className="column">
      <Panel
        title={t('screen.encounter')}
        actions={<ActionButtons primary actions={[NEW_ENCOUNTER, ...tableActions]} />}
      >
        <p className="hint">{t('encounter.empty')}</p>
      </Panel>
      <Recent limit={RECENT_EVENTS} />
    </div>
  );
}
