import { Button, Tooltip, UnstyledButton } from '@mantine/core';
import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBook,
  IconDeviceMobile,
  IconDeviceTv,
  IconDeviceTvOff,
  IconInbox,
  IconPrinter,
  IconSearch,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { redo, undo } from '../api/commands';
import { useDesk, useStatus } from '../api/queries';
import { DiceTray } from '../parts/dice/DiceTray';
import { openReference } from '../parts/reference/RuleLink';
import { go } from '../parts/routes/route';
import { MONTH_VIEW } from '../screens/bridge/MonthDialog';
import { IconButton } from '../ui/actions';
import { useWords } from '../ui/words';
import { ClockControls } from './ClockControls';
import { openPalette } from './palette-store';

export function TopBar(): ReactNode {
  const { t, say, moment } = useWords();
  const status = useStatus();
  const {
    playerScreen: { open, blank },
    phonesOn,
  } = useDesk();
  const undoLabel = status.undo ? t('history.undo', { title: status.undo }) : t('menu.undo');
  return (
    <header className="topbar">
      <div className="clock figure" role="timer" aria-label={t('clock.title')}>
        <UnstyledButton className="clock-face" title={t('calendar.title')} onClick={MONTH_VIEW.run}>
          {moment(status.now)}
        </UnstyledButton>
      </div>
      <ClockControls />
      <div className="row history">
        <Tooltip label={undoLabel}>
          <Button
            aria-label={undoLabel}
            disabled={!status.undo}
            leftSection={<IconArrowBackUp />}
            onClick={() => void undo()}
          >
            <span className="clip">{status.undo ? say(status.undo) : undoLabel}</span>
          </Button>
        </Tooltip>
        <IconButton
          label={status.redo ? t('history.redo', { title: status.redo }) : t('menu.redo')}
          icon={IconArrowForwardUp}
          disabled={!status.redo}
          run={() => void redo()}
        />
      </div>
      <DiceTray />
      <IconButton
        label={t('reference.title')}
        tip={`${t('reference.title')} · F1`}
        icon={IconBook}
        run={() => openReference()}
      />
      <IconButton
        label={t(open && blank ? 'players.blanked' : 'screen.players')}
        icon={open && blank ? IconDeviceTvOff : IconDeviceTv}
        on={open}
        run={() => go('players')}
      />
      {status.inbox > 0 ? (
        <Button
          aria-label={t('inbox.count', { count: status.inbox })}
          title={t('inbox.title')}
          c="var(--warn)"
          leftSection={<IconInbox />}
          onClick={() => go(phonesOn ? 'phones' : 'post')}
        >
          {status.inbox}
        </Button>
      ) : (
        phonesOn && (
          <IconButton on label={t('screen.phones')} icon={IconDeviceMobile} run={() => go('phones')} />
        )
      )}
      <IconButton label={t('screen.sheets')} icon={IconPrinter} run={() => go('sheets')} />
      <IconButton
        label={t('menu.search')}
        tip={`${t('menu.search')} · Ctrl+K`}
        icon={IconSearch}
        run={openPalette}
      />
    </header>
  );
}
