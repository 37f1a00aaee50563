import { IconFileExport, IconPhotoOff, IconTemplate } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Named, Text } from '#rules/core/words';
import { attempt, send } from '../../api/commands';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action, Actions } from '../../ui/actions';
import { TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { CopyDialog } from './CopyDialog';

function SaveTemplateDialog({ record }: { record: Named }): ReactNode {
  const { t } = useWords();
  const [name, setName] = useState<Text>(record.name);
  return (
    <FormDialog
      title={t('templates.save')}
      submitLabel={t('action.save')}
      onSubmit={() => attempt('template.save', { id: record.id, name })}
    >
      <TextField
        first
        label={t('field.name')}
        description={t('templates.save.about')}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

/** The ways to use a record again, here or elsewhere. */
export function reuseActions(record: Named, asTemplate = true): Actions {
  return [
    asTemplate && {
      label: 'templates.save',
      icon: IconTemplate,
      run: () => openDialog(<SaveTemplateDialog record={record} />),
    },
    { label: 'copy.action', icon: IconFileExport, run: () => openDialog(<CopyDialog record={record} />) },
  ];
}

export function removePictureAction({
  id,
  portrait,
}: {
  id: number;
  portrait: string | null;
}): Action | false {
  return (
    portrait !== null && {
      label: 'library.removePicture',
      icon: IconPhotoOff,
      run: () => send('library.edit', { id, portrait: null }),
    }
  );
}
