import { Button, TextInput } from '@mantine/core';
import { IconPhotoOff } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Input, Outcome } from '#preload/bridge';
import type { CharacterView } from '#rules/common/crew/views';
import { STATUSES } from '#rules/common/model/records';
import { act, attempt, send } from '../../api/commands';
import { prefetch, useView } from '../../api/queries';
import { Debts } from '../../parts/debts/Debts';
import { ItemsPanel } from '../../parts/items/ItemsPanel';
import { SlotGrid } from '../../parts/items/SlotGrid';
import { Notes, prefetchNotes } from '../../parts/notes/Notes';
import { restActions } from '../../parts/people/RestDialog';
import { StateTag } from '../../parts/people/badges';
import { CHARACTER_TYPES, recordActions, reviveAction } from '../../parts/people/character-actions';
import { PortraitPicker } from '../../parts/pictures/PortraitPicker';
import { useGameUi } from '../../parts/slots/game-ui';
import { InlineNumber, InlineText } from '../../ui/Inline';
import { InlineChoice } from '../../ui/InlineChoice';
import { Panel } from '../../ui/Panel';
import { lowTone, Pips } from '../../ui/Pips';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { optionsOf } from '../../ui/fields';
import { showProblem } from '../../ui/notices';
import { outcomeOf, readWhole } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { AirPanel } from './AirPanel';

type Patch = Omit<Input<'character.edit'>, 'id'>;

function Health({ who, edit }: { who: CharacterView; edit: (patch: Patch) => Promise<Outcome> }): ReactNode {
  const { t } = useWords();
  const [amount, setAmount] = useState('1');
  const field = useRef<HTMLInputElement>(null);
  const { id, health, healthMax } = who;
  async function harm(kind: 'damage' | 'heal'): Promise<void> {
    // Out of the field, Ctrl+Z undoes the hit rather than the typing.
    field.current?.blur();
    const outcome = await outcomeOf(() =>
      attempt(`character.${kind}`, { id, amount: readWhole(amount, t('field.amount')) }),
    );
    if (outcome.status === 'rejected') showProblem(outcome.reason);
  }
  return (
    <div className="row wrap">
      <Pips
        large
        label={t('party.healthPips')}
        value={health}
        max={healthMax}
        tone={lowTone(health, healthMax)}
        onChange={(value) => send('character.edit', { id, health: value })}
      />
      <span className="row figure grow" style={{ minWidth: 'max-content', gap: 0 }}>
        <InlineNumber
          label={t('field.health')}
          value={health}
          onSave={(value) => edit({ health: value })}
          onShift={(change) =>
            attempt(change < 0 ? 'character.damage' : 'character.heal', { id, amount: Math.abs(change) })
          }
        />
        /
        <InlineNumber
          label={t('field.healthMax')}
          value={healthMax}
          onSave={(value) => edit({ healthMax: value })}
        />
      </span>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          void harm('damage');
        }}
      >
        <TextInput
          ref={field}
          w={48}
          aria-label={t('field.amount')}
          value={amount}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onChange={({ currentTarget }) => setAmount(currentTarget.value)}
        />
        <Button type="submit">{t('party.damage')}</Button>
        <Button onClick={() => void harm('heal')}>{t('party.heal')}</Button>
      </form>
    </div>
  );
}

function Holdings({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  const { goods } = useView('view.catalogue', {});
  return goods.toReversed().map(({ id: good, name }) => (
    <span key={good} className="row">
      <span className="dim">{t(name)}</span>
      <InlineNumber
        label={t(name)}
        value={who.holdings.find((held) => held.good === good)?.quantity ?? 0}
        onSave={(quantity) => attempt('stock.set', { holderId: who.id, good, quantity })}
      />
    </span>
  ));
}

export function CharacterPage({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  prefetchNotes(id);
  for (const name of ['view.debts', 'view.sideNotes'] as const) prefetch(name, {});
  const who = useView('view.character', { id });
  const { CharacterStats, CharacterFacts, CharacterPanels } = useGameUi();
  const edit = (patch: Patch): Promise<Outcome> => attempt('character.edit', { id, ...patch });
  const [sheet, ...others] = recordActions(who);
  return (
    <div className="column">
      <div className="row wrap" style={{ gap: 8 }}>
        <PortraitPicker
          of={who}
          kind="portrait"
          onChange={(portrait) => send('character.edit', { id, portrait })}
        />
        <div className="grow column tight" style={{ flex: '1 1 200px' }}>
          <h1 className="title row">
            <InlineText label={t('party.name')} value={who.name} onSave={(name) => edit({ name })} />
            <StateTag who={who} />
          </h1>
          {who.type === 'player' && (
            <div className="row">
              <span className="dim">{t('field.player')}</span>
              <InlineText
                label={t('field.player')}
                placeholder={t('party.noPlayer')}
                value={who.player}
                onSave={(player) => edit({ player })}
              />
            </div>
          )}
        </div>
        <InlineChoice
          label={t('field.type')}
          options={optionsOf([...CHARACTER_TYPES, ...(who.type === 'foe' ? [who.type] : [])], (type) =>
            t(`party.type.${type}`),
          )}
          value={who.type}
          onSave={async (type) => type !== 'foe' && act('character.edit', { id, type })}
        />
        <InlineChoice
          label={t('field.status')}
          options={optionsOf(STATUSES, (status) => t(`status.${status}`))}
          value={who.status}
          onSave={(status) => act('character.edit', { id, status })}
        />
        <ActionButtons actions={[reviveAction(who), ...(who.archived ? [] : restActions([who])), sheet]} />
        <ActionMenu
          of={say(who.name)}
          actions={[
            ...others,
            who.portrait !== null && {
              label: 'party.removePortrait',
              icon: IconPhotoOff,
              run: () => void act('character.edit', { id, portrait: null }),
            },
          ]}
        />
      </div>
      <div className="columns">
        <Panel title={t('party.vitals')}>
          <div className="column">
            <Health who={who} edit={edit} />
            <CharacterStats who={who} />
          </div>
        </Panel>
        <AirPanel who={who} />
      </div>
      <CharacterPanels who={who} />
      <ItemsPanel
        title={t('items.title')}
        holder={who}
        carried
        isLoot={who.type !== 'player' && who.status !== 'active'}
        items={who.items}
      >
        <div className="row wrap" style={{ gap: '4px 16px', marginBottom: 6 }}>
          <SlotGrid load={who.load} />
          <Holdings who={who} />
        </div>
      </ItemsPanel>
      <Debts of={id} />
      <div className="columns">
        <Panel title={t('party.story')}>
          <dl className="facts">
            <CharacterFacts who={who} />
          </dl>
        </Panel>
        <Notes id={id} own={who.type === 'player'} />
      </div>
    </div>
  );
}
