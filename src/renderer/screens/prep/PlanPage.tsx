import {
  IconArchive,
  IconArchiveOff,
  IconFlag,
  IconPlayerPlay,
  IconPrinter,
  IconRefresh,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { LineType } from '#rules/common/prep/records';
import { act, attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { NoteField } from '../../parts/notes/Notes';
import { ShowToggles } from '../../parts/players/showing';
import { go } from '../../parts/routes/route';
import { InlineText } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { Links } from './Links';
import { Loot } from './Loot';
import { Scenes } from './Scenes';
import type { SectionProps } from './lines';
import { Countdowns, Encounters, Ticks } from './sections';

async function endNight(id: number): Promise<void> {
  // Or the screen would move on to the next plan.
  go('prep', id);
  const { status } = await act('plan.end', { id });
  if (status === 'done') await act('plan.recap', { id });
}

export function PlanPage({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const { name, state, archived, lines } = useView('view.plan', { id });
  const of = (type: LineType): SectionProps => ({
    planId: id,
    lines: lines.filter((line) => line.type === type),
  });
  return (
    <div className="column">
      <div className="row wrap">
        <h1 className="title row grow">
          <InlineText
            label={t('field.name')}
            value={name}
            onSave={(text) => attempt('plan.edit', { id, name: text })}
          />
          {archived ? (
            <span className="tag">{t('ship.removed')}</span>
          ) : (
            state === 'playing' && <span className="tag on">{t('prep.state.playing')}</span>
          )}
        </h1>
        <ActionButtons
          primary={state !== 'played'}
          actions={[
            state === 'draft' &&
              !archived && {
                label: 'prep.start',
                icon: IconPlayerPlay,
                run: () => send('plan.start', { id }),
              },
            state === 'playing' &&
              !archived && { label: 'prep.end', icon: IconFlag, run: () => void endNight(id) },
            { label: 'prep.pack', icon: IconPrinter, run: () => go('sheets', id) },
          ]}
        />
        <ActionMenu
          of={say(name)}
          actions={[
            {
              label: archived ? 'party.return' : 'action.remove',
              icon: archived ? IconArchiveOff : IconArchive,
              run: () => send('plan.remove', { id, removed: !archived }),
            },
          ]}
        />
      </div>
      {state === 'played' && (
        <Panel
          title={t('prep.recap')}
          actions={
            <>
              <ShowToggles id={id} />
              <ActionButtons
                actions={[
                  { label: 'prep.redraft', icon: IconRefresh, run: () => send('plan.recap', { id }) },
                ]}
              />
            </>
          }
        >
          <NoteField id={id} audience="sheet" label={t('prep.recap.about')} />
        </Panel>
      )}
      <div className="columns" style={{ alignItems: 'start' }}>
        <div className="column">
          <Scenes {...of('scene')} />
          <Ticks type="secret" {...of('secret')} />
          <Ticks type="check" {...of('check')} />
        </div>
        <div className="column">
          <Encounters {...of('encounter')} />
          <Countdowns {...of('countdown')} />
          <Loot {...of('loot')} />
          <Links {...of('link')} />
        </div>
      </div>
      <Panel title={t('notes.title')}>
        <NoteField id={id} audience="gm" label={t('notes.gm')} />
      </Panel>
    </div>
  );
}
