import { IconBolt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Place } from '#rules/common/model/records';
import { attempt } from '../../../api/commands';
import { FormDialog, openDialog } from '../../../ui/Dialog';
import type { Action } from '../../../ui/actions';
import { CheckField, NumberField, useDraft } from '../../../ui/fields';
import { required } from '../../../ui/typed';
import { useWords } from '../../../ui/words';

function HitDialog({ ship }: { ship: Place }): ReactNode {
  const { t, say } = useWords();
  const { values, bind } = useDraft<{ amount: number | null; ignoresShields: boolean }>({
    amount: null,
    ignoresShields: false,
  });
  return (
    <FormDialog
      title={`${say(ship.name)}: ${t('sleep.ship.hit')}`}
      width={400}
      submitLabel={t('party.damage')}
      onSubmit={() =>
        attempt('deep-sleep.hitShip', {
          ...values,
          placeId: ship.id,
          amount: required(values.amount, 'amount'),
        })
      }
    >
      <NumberField first label={t('field.amount')} {...bind('amount')} />
      <CheckField label={t('sleep.ship.ignoresShields')} {...bind('ignoresShields')} />
    </FormDialog>
  );
}

export function hitAction(ship: Place): Action {
  return { label: 'sleep.ship.hit', icon: IconBolt, run: () => openDialog(<HitDialog ship={ship} />) };
}
