import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { PLACE_TYPES, type Place } from '#rules/common/model/records';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { CheckField, ChoiceField, optionsOf, recordOptions, TextField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { go } from '../routes/route';

function NewPlaceDialog({ screen }: { screen: 'ship' | 'decks' }): ReactNode {
  const { t, say } = useWords();
  const templates = useView('view.templates', {}).filter((each) => each.type === 'place');
  const hasVessel = useView('view.places', {}).some(
    ({ ours, type, archived }) => ours && type !== 'site' && !archived,
  );
  const { values, bind } = useDraft<
    Pick<Place, 'name' | 'type'> & { wreck: boolean; ours?: boolean; templateId: number | null }
  >({
    templateId: null,
    name: '',
    type: 'ship',
    wreck: false,
  });
  const { wreck, templateId, name, type } = values;
  // Only the crew's first ship is theirs unasked, since what is theirs is on the players' screen.
  const ours = values.ours ?? (!hasVessel && type === 'ship' && !wreck);
  const create = (): Promise<Outcome<{ id: number }>> =>
    templateId === null
      ? attempt('place.create', { name, type, ours, wreck })
      : attempt('template.use', { id: templateId, name: name || undefined, ours });
  return (
    <FormDialog
      title={t('ship.new')}
      submitLabel={t('action.create')}
      onSubmit={create}
      onDone={({ id }) => go(screen, id)}
    >
      <TextField first label={t('field.name')} {...bind('name')} />
      {templates.length > 0 && (
        <ChoiceField
          label={t('templates.from')}
          options={[{ value: null, label: t('value.none') }, ...recordOptions(templates, say)]}
          {...bind('templateId')}
        />
      )}
      {templateId === null && (
        <>
          <ChoiceField
            label={t('field.type')}
            options={optionsOf(PLACE_TYPES, (each) => t(`ship.type.${each}`))}
            {...bind('type')}
          />
          <CheckField label={t('ship.wreck')} {...bind('wreck')} />
        </>
      )}
      <CheckField label={t('ship.ours')} value={ours} onChange={bind('ours').onChange} />
    </FormDialog>
  );
}

/** `screen` is where the new place is shown. */
export function newPlaceAction(screen: 'ship' | 'decks'): Action {
  return { label: 'ship.new', icon: IconPlus, run: () => openDialog(<NewPlaceDialog screen={screen} />) };
}

export const NEW_PLACE = newPlaceAction('ship');
