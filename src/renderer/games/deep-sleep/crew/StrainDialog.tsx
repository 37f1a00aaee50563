import { IconBrain } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { attempt } from '../../../api/commands';
import { FormDialog, openDialog } from '../../../ui/Dialog';
import type { Action } from '../../../ui/actions';
import { NumberField, useDraft } from '../../../ui/fields';
import { required } from '../../../ui/typed';
import { useWords } from '../../../ui/words';

function StrainDialog({ who }: { who: Character }): ReactNode {
  const { t, say } = useWords();
  const { values, bind } = useDraft<{ amount: number | null }>({ amount: null });
  return (
    <FormDialog
      title={`${say(who.name)}: ${t('sleep.strain')}`}
      width={360}
      submitLabel={t('sleep.strain.submit')}
      onSubmit={() => attempt('deep-sleep.strain', { id: who.id, amount: required(values.amount, 'amount') })}
    >
      <NumberField first label={t('field.amount')} {...bind('amount')} />
    </FormDialog>
  );
}

export function strainAction(who: Character): Action {
  return { label: 'sleep.strain', icon: IconBrain, run: () => openDialog(<StrainDialog who={who} />) };
}
