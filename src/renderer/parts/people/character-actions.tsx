import {
  IconArchive,
  IconArchiveOff,
  IconBandage,
  IconBolt,
  IconCopy,
  IconDice5,
  IconHeartbeat,
  IconPrinter,
  IconUserCheck,
  IconUserOff,
  IconUserPlus,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Name } from '#preload/bridge';
import type { Character } from '#rules/common/model/records';
import type { WordKey } from '#rules/core/words';
import { act, attempt, send } from '../../api/commands';
import { useStatus } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action, Actions } from '../../ui/actions';
import { ChoiceField, NumberField, optionsOf, TextField, useDraft } from '../../ui/fields';
import { whenDone } from '../../ui/sequel';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { newDebtAction } from '../debts/debt-dialogs';
import { exportCharacterAction } from '../exchange/actions';
import { reuseActions } from '../reuse/record-actions';
import { go } from '../routes/route';

export const CHARACTER_TYPES = ['player', 'npc'] as const;

function NewCharacterDialog(): ReactNode {
  const { t } = useWords();
  const { storeId } = useStatus().campaign;
  const { values, bind } = useDraft<{ name: string; player: string; type: (typeof CHARACTER_TYPES)[number] }>(
    {
      name: '',
      player: '',
      type: 'player',
    },
  );
  return (
    <FormDialog
      title={t('party.new')}
      submitLabel={t('action.create')}
      onSubmit={() =>
        attempt('character.create', { ...values, placeId: values.type === 'npc' ? storeId : undefined })
      }
      onDone={({ id }) => go('party', id)}
    >
      <TextField first label={t('party.name')} {...bind('name')} />
      <div className="fields">
        <TextField label={t('field.player')} {...bind('player')} />
        <ChoiceField
          label={t('field.type')}
          options={optionsOf(CHARACTER_TYPES, (type) => t(`party.type.${type}`))}
          {...bind('type')}
        />
      </div>
      <p className="dim">{t('party.new.about')}</p>
    </FormDialog>
  );
}

/** Has the game's dice make a character, and opens their page. */
export function rollUpAction(label: WordKey, name: Extract<Name, `${string}.randomCharacter`>): Action {
  async function rollUp(): Promise<void> {
    whenDone(await act(name, {}), ({ id }) => go('party', id));
  }
  return { label, icon: IconDice5, run: () => void rollUp() };
}

export const NEW_CHARACTER: Action = {
  label: 'party.new',
  icon: IconUserPlus,
  run: () => openDialog(<NewCharacterDialog />),
};

function HarmDialog({ who, kind }: { who: Character; kind: 'damage' | 'heal' }): ReactNode {
  const { t, say } = useWords();
  const { values, bind } = useDraft<{ amount: number | null }>({ amount: null });
  return (
    <FormDialog
      title={`${say(who.name)}: ${t(`party.${kind}`)}`}
      width={360}
      submitLabel={t(`party.${kind}`)}
      onSubmit={() => attempt(`character.${kind}`, { id: who.id, amount: required(values.amount, 'amount') })}
    >
      <NumberField first label={t('field.amount')} {...bind('amount')} />
    </FormDialog>
  );
}

export function reviveAction({ id, status }: Character): Action | false {
  return (
    status !== 'active' && {
      label: status === 'dead' ? 'party.revive' : 'party.rouse',
      icon: IconHeartbeat,
      run: () => send('character.revive', { id }),
    }
  );
}

export function harmActions(who: Character): Actions {
  return [
    reviveAction(who),
    { label: 'party.damage', icon: IconBolt, run: () => openDialog(<HarmDialog who={who} kind="damage" />) },
    { label: 'party.heal', icon: IconBandage, run: () => openDialog(<HarmDialog who={who} kind="heal" />) },
  ];
}

async function duplicate(id: number): Promise<void> {
  const outcome = await act('character.duplicate', { id });
  if (outcome.status === 'done') go('party', outcome.result.id);
}

export function awayAction({ id, away, archived }: Character): Action | false {
  return (
    !archived && {
      label: away ? 'party.back' : 'party.away',
      icon: away ? IconUserCheck : IconUserOff,
      run: () => send('character.away', { id, away: !away }),
    }
  );
}

export function recordActions(who: Character): Actions {
  const { id, archived } = who;
  return [
    { label: 'party.sheet', icon: IconPrinter, run: () => go('sheets', id) },
    awayAction(who),
    newDebtAction(id),
    { label: 'party.duplicate', icon: IconCopy, run: () => void duplicate(id) },
    ...reuseActions(who),
    exportCharacterAction(id),
    {
      label: archived ? 'party.return' : 'party.retire',
      icon: archived ? IconArchiveOff : IconArchive,
      run: () => send('character.retire', { id, retired: !archived }),
    },
  ];
}

export function characterActions(who: Character): Actions {
  return [...harmActions(who), ...recordActions(who)];
}
