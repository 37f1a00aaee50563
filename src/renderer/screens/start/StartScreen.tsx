import { Button, UnstyledButton } from '@mantine/core';
import { IconFileImport, IconFolderOpen, IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { actAtDesk } from '../../api/commands';
import { useDesk } from '../../api/queries';
import { Trouble } from '../../parts/backups/Trouble';
import { LanguageSwitch, ThemeSwitch } from '../../parts/preferences/switches';
import { openDialog } from '../../ui/Dialog';
import { Panel } from '../../ui/Panel';
import { Pips } from '../../ui/Pips';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { NewCampaignDialog } from './NewCampaignDialog';
import './start.css';

function Recent(): ReactNode {
  const { t, say, language } = useWords();
  const { recent } = useDesk();
  return (
    <Panel title={t('start.recent')}>
      {recent.length === 0 && <p className="hint">{t('start.noRecent')}</p>}
      <ul className="column tight">
        {recent.map(({ path, name, game, now, missing, ...calendar }) => (
          <li key={path} className="row">
            <UnstyledButton className="choice" onClick={() => void actAtDesk('open', { path })}>
              <span className="row">
                <span className="strong clip grow">{say(name)}</span>
                {missing && <span className="tag warn">{t('start.missing')}</span>}
                <span className="tag">{t(`game.${game}`)}</span>
                <span className="figure dim">{translator(language, calendar).moment(now)}</span>
              </span>
              <div className="dim small clip" title={path}>
                {path}
              </div>
            </UnstyledButton>
            <IconButton
              label={t('start.forget', { name })}
              icon={IconX}
              run={() => void actAtDesk('forget', { path })}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function StartScreen(): ReactNode {
  const { t } = useWords();
  const { problem } = useDesk();
  return (
    <main className="start">
      <div className="column">
        <h1>Hullwatch</h1>
        <span aria-hidden>
          <Pips label="" value={5} max={7} large />
        </span>
        <p className="tagline">{t('app.tagline')}</p>
        <div className="row wrap">
          <Button
            size="sm"
            variant="filled"
            leftSection={<IconPlus />}
            onClick={() => openDialog(<NewCampaignDialog />)}
          >
            {t('menu.new')}
          </Button>
          <Button size="sm" leftSection={<IconFolderOpen />} onClick={() => void actAtDesk('open', {})}>
            {t('menu.open')}
          </Button>
          <Button
            size="sm"
            leftSection={<IconFileImport />}
            onClick={() => void actAtDesk('createFromExport', {})}
          >
            {t('menu.fromExport')}
          </Button>
        </div>
        <p className="dim">{t('start.drop')}</p>
        <div className="row wrap">
          <LanguageSwitch />
          <ThemeSwitch />
        </div>
      </div>
      <div className="column">
        {problem && <Trouble problem={problem} />}
        <Recent />
        <Panel title={t('start.samples')}>
          <div className="column tight">
            {GAME_IDS.map((game) => (
              <UnstyledButton
                key={game}
                className="choice"
                onClick={() =>
                  void actAtDesk('create', { game, sample: true, name: t(`game.${game}.sample`) })
                }
              >
                <div className="strong">{t('start.sample', { game: t(`game.${game}`) })}</div>
                <div className="dim">{t(`game.${game}.about`)}</div>
              </UnstyledButton>
            ))}
          </div>
        </Panel>
      </div>
    </main>
  );
}
