import type { Result } from '#preload/bridge';
import {
  IconAnchor,
  IconAnchorOff,
  IconBasket,
  IconDice5,
  IconPresentation,
  IconPresentationOff,
  IconPrinter,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { ChoiceField, recordOptions, TextField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { importPricesAction } from '../exchange/actions';
import { go } from '../routes/route';

export type PortView = Result<'view.ports'>['ports'][number];

function NewPortDialog(): ReactNode {
  const { t, say } = useWords();
  const { ports } = useView('view.ports', {});
  const places = useView('view.places', {}).filter(
    ({ id, archived }) => !archived && !ports.some(({ placeId }) => placeId === id),
  );
  const { values, bind } = useDraft<{ placeId: number | null; name: string }>({ placeId: null, name: '' });
  const { placeId, name } = values;
  return (
    <FormDialog
      title={t('port.new')}
      submitLabel={t('action.create')}
      onSubmit={() => attempt('port.create', placeId === null ? { name, here: true } : { placeId })}
      onDone={({ marketId }) => go('stock', marketId)}
    >
      <ChoiceField
        label={t('eva.place')}
        options={[{ value: null, label: t('port.newPlace') }, ...recordOptions(places, say)]}
        {...bind('placeId')}
      />
      {placeId === null && <TextField first label={t('field.name')} {...bind('name')} />}
      <p className="dim">{t('port.new.about')}</p>
    </FormDialog>
  );
}

export const NEW_PORT: Action = {
  label: 'port.new',
  icon: IconAnchor,
  run: () => openDialog(<NewPortDialog />),
};

export function makePortAction(placeId: number): Action {
  return { label: 'port.make', icon: IconAnchor, run: () => send('port.create', { placeId }) };
}

export function marketAction({ id }: PortView): Action {
  return { label: 'port.trade', icon: IconBasket, run: () => go('stock', id) };
}

export function listActions({ id, placeId: portId, shown }: PortView): Action[] {
  return [
    {
      label: shown ? 'port.hide' : 'port.show',
      icon: shown ? IconPresentationOff : IconPresentation,
      run: () => send('port.show', { portId, shown: !shown }),
    },
    { label: 'port.print', icon: IconPrinter, run: () => go('sheets', id) },
    { label: 'port.generate', icon: IconDice5, run: () => send('generate.prices', { portId }) },
    importPricesAction(portId),
    { label: 'port.close', icon: IconAnchorOff, run: () => send('port.remove', { portId }) },
  ];
}
