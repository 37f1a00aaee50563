import { IconClockPause, IconFlag3, IconMovie, IconSparkles, IconWand } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { MINUTE } from '#rules/core/time';
import { readSpan } from '#rules/core/typed-time';
import { FATE_AWARDS } from '#rules/deep-sleep/crew/fate';
import { attempt, send } from '../../../api/commands';
import { useView } from '../../../api/queries';
import { FormDialog, openDialog } from '../../../ui/Dialog';
import type { Action } from '../../../ui/actions';
import { ChoiceField, recordOptions, SpanField, TextField, useDraft } from '../../../ui/fields';
import { useWords } from '../../../ui/words';

const USUAL_DELAY = 5 * MINUTE;

function InterveneDialog({ who }: { who: Character }): ReactNode {
  const { t, say } = useWords();
  const { values, bind } = useDraft({ remark: '' });
  return (
    <FormDialog
      title={`${say(who.name)}: ${t('sleep.fate.intervene')}`}
      submitLabel={t('sleep.fate.spend')}
      onSubmit={() => attempt('deep-sleep.intervene', { characterId: who.id, ...values })}
    >
      <TextField
        first
        label={t('sleep.fate.remark')}
        placeholder={t('sleep.fate.remark.example')}
        {...bind('remark')}
      />
    </FormDialog>
  );
}

function DelayDialog({ who }: { who: Character }): ReactNode {
  const { t, say, span } = useWords();
  const countdowns = useView('view.bridge', { seconds: 0 }).countdowns.filter(({ every }) => every === null);
  const { values, bind } = useDraft<{ countdownId: number | null; name: string; length: string }>({
    countdownId: countdowns[0]?.id ?? null,
    name: '',
    length: span(USUAL_DELAY),
  });
  return (
    <FormDialog
      focusSubmit
      title={`${say(who.name)}: ${t('sleep.fate.delay')}`}
      width={520}
      submitLabel={t('sleep.fate.spend')}
      onSubmit={() =>
        attempt('deep-sleep.delay', {
          characterId: who.id,
          seconds: readSpan(values.length),
          countdownId: values.countdownId ?? undefined,
          name: values.name.trim() || undefined,
        })
      }
    >
      <div className="fields" style={{ gridTemplateColumns: '2fr 1fr' }}>
        <ChoiceField
          label={t('countdown.edit')}
          options={[...recordOptions(countdowns, say), { value: null, label: t('countdown.new') }]}
          {...bind('countdownId')}
        />
        <SpanField label={t('sleep.fate.delayBy')} {...bind('length')} />
      </div>
      {values.countdownId === null && (
        <TextField label={t('field.name')} placeholder={t('sleep.catastrophe')} {...bind('name')} />
      )}
    </FormDialog>
  );
}

export function fateActions(who: Character): Action[] {
  if (who.type !== 'player') return [];
  return [
    ...FATE_AWARDS.map((reason): Action => ({
      label: `sleep.fate.award.${reason}`,
      icon: IconSparkles,
      run: () => send('deep-sleep.awardFate', { characterId: who.id, reason }),
    })),
    { label: 'sleep.fate.intervene', icon: IconWand, run: () => openDialog(<InterveneDialog who={who} />) },
    { label: 'sleep.fate.delay', icon: IconClockPause, run: () => openDialog(<DelayDialog who={who} />) },
  ];
}

export const NEW_SCENE: Action = {
  label: 'sleep.newScene',
  icon: IconMovie,
  run: () => send('deep-sleep.newScene', {}),
};
export const NEW_MISSION: Action = {
  label: 'sleep.newMission',
  icon: IconFlag3,
  run: () => send('deep-sleep.startMission', {}),
};
