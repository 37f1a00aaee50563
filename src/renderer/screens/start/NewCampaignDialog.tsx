import { Button } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import type { Stats } from '#rules/common/model/records';
import { reject } from '#rules/core/rejection';
import { LAST_START_DAY, moment } from '#rules/core/time';
import { GAME_IDS, type GameId } from '#rules/game-ids';
import { actAtDesk, attemptAtDesk } from '../../api/commands';
import { useDesk } from '../../api/queries';
import { useUiOf } from '../../parts/slots/game-ui';
import { FormDialog } from '../../ui/Dialog';
import { ChoiceField, NumberField, optionsOf, TextField, useDraft, type Binding } from '../../ui/fields';
import { readTimeOfDay } from '../../ui/typed';
import { useWords } from '../../ui/words';

interface Values {
  name: string;
  game: GameId;
  day: number | null;
  time: string;
  houseRules: Stats;
  folder: string;
}

function FoundingRules({ game, ...binding }: Binding<Stats> & { game: GameId }): ReactNode {
  const { FoundingRules: Fields } = useUiOf(game);
  return Fields && <Fields {...binding} />;
}

export function NewCampaignDialog(): ReactNode {
  const { t } = useWords();
  const { folder } = useDesk();
  const { values, bind, set } = useDraft<Values>({
    name: '',
    game: GAME_IDS[0],
    day: 1,
    time: '08:00',
    houseRules: {},
    folder,
  });

  function create(): ReturnType<typeof attemptAtDesk<'create'>> {
    const { day, time, ...rest } = values;
    if (!day) reject('error.input.tooSmall', { field: t('start.day'), limit: 1 });
    if (day > LAST_START_DAY) reject('error.input.tooBig', { field: t('start.day'), limit: LAST_START_DAY });
    return attemptAtDesk('create', { ...rest, start: moment(day) + readTimeOfDay(time) });
  }

  async function pickFolder(): Promise<void> {
    const outcome = await actAtDesk('pickFolder', {});
    if (outcome.status === 'done' && outcome.result !== null) set({ folder: outcome.result });
  }

  return (
    <FormDialog title={t('start.new')} width={540} submitLabel={t('action.create')} onSubmit={create}>
      <TextField first label={t('field.name')} {...bind('name')} />
      <div className="fields">
        <ChoiceField
          label={t('start.game')}
          options={optionsOf(GAME_IDS, (game) => t(`game.${game}`))}
          value={values.game}
          onChange={(game) => set({ game, houseRules: {} })}
        />
        <NumberField label={t('start.day')} {...bind('day')} />
        <TextField label={t('start.time')} {...bind('time')} />
      </div>
      <Suspense>
        <FoundingRules game={values.game} {...bind('houseRules')} />
      </Suspense>
      <div className="row">
        <span className="dim">{t('start.folder')}</span>
        <span className="clip grow" title={values.folder}>
          {values.folder}
        </span>
        <Button onClick={() => void pickFolder()}>{t('start.changeFolder')}</Button>
      </div>
    </FormDialog>
  );
}
