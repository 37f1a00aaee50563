import { IconEye, IconEyeOff, IconPresentation, IconPresentationOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Named, Param } from '#rules/core/words';
import { actAtDesk, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { Toggle } from '../../ui/Toggle';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';

export function toggleBlank(): void {
  void actAtDesk('playerScreen', { blank: 'toggle' });
}

function useDisclosure(id: number): { shown: boolean; presented: boolean } {
  const found = useView('view.disclosures', {}).find((each) => each.id === id);
  return { shown: found !== undefined, presented: found?.presented ?? false };
}

/** `own` is for what the players know without being shown, such as their characters. */
export function ShowToggles({ id, own }: { id: number; own?: boolean }): ReactNode {
  const { t } = useWords();
  const { shown, presented } = useDisclosure(id);
  return (
    <>
      {!own && (
        <Toggle
          label={t('players.known')}
          title={t('players.known.about')}
          value={shown}
          onChange={(on) => send('players.show', { id, shown: on })}
        />
      )}
      <Toggle
        label={t('players.handout')}
        title={t('players.handout.about')}
        value={presented}
        onChange={(on) => send('players.present', { id: on ? id : null })}
      />
    </>
  );
}

export function EyeButton({
  name,
  shown,
  onChange,
}: {
  name: Param;
  shown: boolean;
  onChange: (shown: boolean) => void;
}): ReactNode {
  const { t } = useWords();
  return (
    <IconButton
      on={shown}
      label={t(shown ? 'players.hideOf' : 'players.showOf', { name })}
      icon={shown ? IconEye : IconEyeOff}
      run={() => onChange(!shown)}
    />
  );
}

export function ShowButton({ record: { id, name } }: { record: Named }): ReactNode {
  return (
    <EyeButton
      name={name}
      shown={useDisclosure(id).shown}
      onChange={(shown) => send('players.show', { id, shown })}
    />
  );
}

export function PresentButton({ record: { id, name } }: { record: Named }): ReactNode {
  const { t } = useWords();
  const { presented } = useDisclosure(id);
  return (
    <IconButton
      on={presented}
      label={t(presented ? 'players.takeDownOf' : 'players.presentOf', { name })}
      icon={presented ? IconPresentationOff : IconPresentation}
      run={() => send('players.present', { id: presented ? null : id })}
    />
  );
}
