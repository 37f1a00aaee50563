import { Button, SegmentedControl } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { MenuSignal } from '#channels/window';
import type { Campaign } from '#rules/common/model/records';
import { HOUR, timeOfDay } from '#rules/core/time';
import { actAtDesk, attempt, send } from '../../api/commands';
import { useDesk, useStatus } from '../../api/queries';
import { CHOOSE_CALENDAR } from '../../parts/calendar/CalendarDialog';
import { DiceSwitch, LanguageSwitch, PAPER_OPTIONS, ThemeSwitch } from '../../parts/preferences/switches';
import { useGameUi } from '../../parts/slots/game-ui';
import { InlineSpan, InlineText } from '../../ui/Inline';
import { Fact, Panel } from '../../ui/Panel';
import { IconButton } from '../../ui/actions';
import { CheckField, optionsOf } from '../../ui/fields';
import { readTimeOfDay } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { DeckRules } from './DeckRules';
import { TravelRules } from './TravelRules';

const USUAL_HOURS = { workFrom: 6 * HOUR, workUntil: 22 * HOUR };

function WorkingHours({ campaign: { workFrom, workUntil } }: { campaign: Campaign }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <SegmentedControl
        aria-label={t('settings.work')}
        data={optionsOf(['always', 'daily'] as const, (mode) => t(`settings.work.${mode}`))}
        value={workFrom === null ? 'always' : 'daily'}
        onChange={(mode) =>
          send('campaign.edit', mode === 'daily' ? USUAL_HOURS : { workFrom: null, workUntil: null })
        }
      />
      {workFrom !== null && workUntil !== null && (
        <span className="row figure">
          <InlineText
            label={t('field.workFrom')}
            value={timeOfDay(workFrom)}
            onSave={(text) => attempt('campaign.edit', { workFrom: readTimeOfDay(text) })}
          />
          –
          <InlineText
            label={t('field.workUntil')}
            value={timeOfDay(workUntil)}
            onSave={(text) => attempt('campaign.edit', { workUntil: readTimeOfDay(text) })}
          />
        </span>
      )}
    </>
  );
}

export function SettingsScreen({ onMenu }: { onMenu: (signal: MenuSignal) => void }): ReactNode {
  const { t } = useWords();
  const { campaign, preferences, game } = useStatus();
  const { path } = useDesk();
  const { HouseRules } = useGameUi();
  return (
    <div className="column">
      <div className="columns">
        <Panel title={t('settings.table')}>
          <dl className="facts">
            <Fact label={t('settings.language')}>
              <LanguageSwitch />
            </Fact>
            <Fact label={t('settings.theme')}>
              <ThemeSwitch />
            </Fact>
            <Fact label={t('settings.paper')}>
              <SegmentedControl
                aria-label={t('settings.paper')}
                data={[...PAPER_OPTIONS]}
                value={preferences.paper}
                onChange={(paper) => send('preferences.set', { paper })}
              />
            </Fact>
            <Fact label={t('settings.dice')}>
              <DiceSwitch />
            </Fact>
          </dl>
          <p className="hint">{t(`settings.dice.${preferences.dice}.about`)}</p>
        </Panel>
        <Panel title={t('settings.campaign')}>
          <dl className="facts">
            <Fact label={t('field.name')}>
              <InlineText
                wide
                label={t('field.name')}
                value={campaign.name}
                onSave={(name) => attempt('campaign.edit', { name })}
              />
            </Fact>
            <Fact label={t('start.game')}>{t(`game.${game}`)}</Fact>
            <Fact label={t('field.calendar')}>
              {t(`calendar.${campaign.calendar}`)}
              <IconButton label={t('calendar.change')} icon={IconPencil} run={CHOOSE_CALENDAR.run} />
            </Fact>
            <Fact label={t('settings.file')}>
              <span className="grow">{path}</span>
            </Fact>
          </dl>
          <p className="hint">{t('settings.file.about')}</p>
          <div className="row wrap">
            <Button onClick={() => void actAtDesk('reveal', {})}>{t('settings.reveal')}</Button>
            {(
              [
                'backups',
                'saveCopy',
                'import',
                'export',
                'exportCsv',
                'exportNotes',
                'close',
                'keys',
                'about',
              ] as const
            ).map((signal) => (
              <Button key={signal} onClick={() => onMenu(signal)}>
                {t(`menu.${signal}`)}
              </Button>
            ))}
          </div>
        </Panel>
      </div>
      <Panel title={t('settings.houseRules')}>
        <dl className="facts">
          <Fact label={t('settings.work')}>
            <WorkingHours campaign={campaign} />
          </Fact>
          <Fact label={t('field.suitAir')}>
            <CheckField
              label={t('settings.suitAir')}
              value={campaign.suitAir}
              onChange={(suitAir) => send('campaign.edit', { suitAir })}
            />
          </Fact>
          {campaign.suitAir && (
            <Fact label={t('field.refillSeconds')}>
              <InlineSpan
                label={t('field.refillSeconds')}
                value={campaign.refillSeconds}
                onSave={(refillSeconds) => attempt('campaign.edit', { refillSeconds })}
              />
              <span className="dim">{t('settings.refill.about')}</span>
            </Fact>
          )}
          <HouseRules stats={campaign.stats} onSave={(stats) => attempt('campaign.edit', { stats })} />
        </dl>
      </Panel>
      <DeckRules campaign={campaign} />
      <TravelRules campaign={campaign} />
    </div>
  );
}
