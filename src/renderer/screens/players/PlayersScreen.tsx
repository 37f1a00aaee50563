import { Button } from '@mantine/core';
import { IconDeviceTv, IconDeviceTvOff, IconFileExport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { actAtDesk } from '../../api/commands';
import { useDesk, useView } from '../../api/queries';
import { saveFile } from '../../api/save-file';
import { PASTE_MOVE } from '../../parts/inbox/Inbox';
import { LinkTo } from '../../parts/notes/links';
import {
  CopyButtons,
  FORMATS,
  INVITE_PHONES,
  MARKUP_NAMES,
  statusPost,
  WRITE_POST,
} from '../../parts/players/posting';
import { PresentButton, ShowButton } from '../../parts/players/showing';
import { Stage } from '../../parts/stage/Stage';
import { Fact, Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';
import { ActionButtons } from '../../ui/actions';
import { useWords } from '../../ui/words';

function Shown(): ReactNode {
  const { t } = useWords();
  const shown = useView('view.disclosures', {});
  return (
    <Panel title={t('players.shown')}>
      {shown.length === 0 && <p className="hint">{t('players.shown.empty')}</p>}
      <ul>
        {shown.toReversed().map((record) => (
          <li key={record.id} className="row">
            <span className="grow clip">
              <LinkTo record={record} />
            </span>
            {record.kind !== 'countdown' && <PresentButton record={record} />}
            <ShowButton record={record} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Posts(): ReactNode {
  const { t } = useWords();
  const exports = (players: boolean): ReactNode =>
    FORMATS.map((format) => (
      <Button
        key={format}
        size="compact-sm"
        leftSection={<IconFileExport />}
        onClick={() => void saveFile('exportMarkup', { format, players })}
      >
        {MARKUP_NAMES[format]}…
      </Button>
    ));
  return (
    <Panel title={t('post.title')} actions={<ActionButtons actions={[WRITE_POST, PASTE_MOVE]} />}>
      <dl className="facts">
        <Fact label={t('post.status')}>
          <CopyButtons post={statusPost} />
        </Fact>
        <Fact label={t('post.exportShown')}>{exports(true)}</Fact>
        <Fact label={t('post.exportAll')}>{exports(false)}</Fact>
      </dl>
      <p className="hint small">{t('post.about')}</p>
    </Panel>
  );
}

export function PlayersScreen(): ReactNode {
  const { t } = useWords();
  const { open, blank } = useDesk().playerScreen;
  const scene = useView('players.scene', {});
  return (
    <div
      className="columns"
      style={{ gridTemplateColumns: 'minmax(0, 2.6fr) minmax(0, 1fr)', alignItems: 'start' }}
    >
      <div className="column">
        <Panel
          title={t('players.preview')}
          actions={
            <>
              {blank && <span className="tag warn">{t('players.isBlank')}</span>}
              <Toggle
                against
                label={t('players.blank')}
                value={blank}
                onChange={(on) => void actAtDesk('playerScreen', { blank: on })}
              />
              <ActionButtons
                primary={!open}
                actions={[
                  {
                    label: open ? 'players.close' : 'players.open',
                    icon: open ? IconDeviceTvOff : IconDeviceTv,
                    run: () => void actAtDesk('playerScreen', { open: !open }),
                  },
                ]}
              />
            </>
          }
        >
          <div style={{ aspectRatio: '16 / 9' }}>
            <Stage scene={scene} />
          </div>
        </Panel>
        <Posts />
      </div>
      <div className="column">
        <Panel title={t('screen.phones')}>
          <ActionButtons actions={[INVITE_PHONES]} />
        </Panel>
        <Shown />
      </div>
    </div>
  );
}
