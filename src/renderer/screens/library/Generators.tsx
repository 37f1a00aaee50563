import { Button } from '@mantine/core';
import { IconDice5, IconPlus, IconUserQuestion } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { NAME_KINDS, type NameKind } from '#rules/common/library/word-lists';
import type { Text } from '#rules/core/words';
import { act } from '../../api/commands';
import { queryClient, useLiveResult, useStatus, useView, viewQuery } from '../../api/queries';
import { NEW_WRECK, USUAL_WRECK_ROOMS } from '../../parts/decks/new-wreck';
import { NoteView } from '../../parts/notes/NoteView';
import { LinkTo } from '../../parts/notes/links';
import { openById } from '../../parts/routes/record-screens';
import { Panel } from '../../ui/Panel';
import type { Action } from '../../ui/actions';
import { ChoiceField, optionsOf, recordOptions, useDraft } from '../../ui/fields';
import { whenDone } from '../../ui/sequel';
import { useWords } from '../../ui/words';

type Made = Promise<Outcome<{ id: number }>>;

/** An NPC is a secret at first, so does not start aboard the crew's ship. */
async function makeNpc(name?: Text): Made {
  const { campaign } = await queryClient.ensureQueryData(viewQuery('campaign.status', {}));
  return act('generate.npc', { name, placeId: campaign.storeId });
}

const MAKERS: Record<NameKind, (name: Text) => Made> = {
  person: makeNpc,
  ship: (name) => act('place.create', { name, ours: false }),
  place: (name) => act('place.create', { name, type: 'station', ours: false }),
  faction: (name) => act('faction.create', { name }),
};

async function thenOpen(made: Made): Promise<void> {
  whenDone(await made, ({ id }) => void openById(id));
}

export const GENERATE: Action[] = [
  { label: 'generators.npc.make', icon: IconUserQuestion, run: () => void thenOpen(makeNpc()) },
  NEW_WRECK,
];

function Generate({ label, run }: { label: string; run: () => Promise<void> }): ReactNode {
  return (
    <Button size="compact-sm" leftSection={<IconDice5 />} onClick={() => void run()}>
      {label}
    </Button>
  );
}

/** What a generator made last, for as long as that is not undone. */
function Results({ ids, hint }: { ids: number[]; hint: string }): ReactNode {
  const records = useLiveResult('view.links', { ids }) ?? [];
  const [first] = records;
  const note = useLiveResult('note.read', first ? { id: first.id, audience: 'gm' } : null);
  if (!first) return <p className="hint">{hint}</p>;
  return (
    <div className="column tight">
      {records.map((record) => (
        <p key={record.id}>
          <LinkTo record={record} />
        </p>
      ))}
      {note && <NoteView body={note.body} link={() => '…'} />}
    </div>
  );
}

function useMade(): [
  ids: number[],
  keep: (made: Promise<Outcome<{ id: number } | { ids: number[] }>>) => Promise<void>,
] {
  const [ids, setIds] = useState<number[]>([]);
  return [
    ids,
    async (made) => {
      const outcome = await made;
      if (outcome.status === 'done')
        setIds('id' in outcome.result ? [outcome.result.id] : outcome.result.ids);
    },
  ];
}

function Names(): ReactNode {
  const { t, say } = useWords();
  const [offer, setOffer] = useState<{ of: NameKind; names: Text[] }>();
  async function suggest(of: NameKind): Promise<void> {
    const outcome = await act('generate.names', { of });
    if (outcome.status === 'done') setOffer({ of, ...outcome.result });
  }
  return (
    <Panel title={t('generators.names')}>
      <div className="column">
        <div className="row wrap">
          {NAME_KINDS.map((of) => (
            <Generate key={of} label={t(`generators.names.${of}`)} run={() => suggest(of)} />
          ))}
        </div>
        <div className="columns" style={{ '--least': '200px', gap: 4 }}>
          {offer?.names.map((name, index) => (
            <Button
              key={index}
              variant="subtle"
              justify="start"
              leftSection={<IconPlus />}
              onClick={() => void thenOpen(MAKERS[offer.of](name))}
            >
              {say(name)}
            </Button>
          ))}
        </div>
        <p className="dim">{t('generators.names.about')}</p>
      </div>
    </Panel>
  );
}

export function Generators(): ReactNode {
  const { t, say } = useWords();
  const { foes } = useView('view.catalogue', {});
  const holders = useView('view.holders', {});
  const places = useView('view.places', {}).filter(({ archived }) => !archived);
  const { values, bind } = useDraft({
    template: '',
    placeId: useStatus().campaign.storeId,
    holderId: holders[0]?.id ?? 0,
    count: 3,
  });
  const { template, placeId, holderId, count } = values;
  const [[npc, keepNpc], [wreck, keepWreck], [finds, keepFinds]] = [useMade(), useMade(), useMade()];
  return (
    <div className="columns generators">
      <Panel
        title={t('party.type.npc')}
        actions={
          <Generate
            label={t('generators.npc.make')}
            run={() => keepNpc(act('generate.npc', { placeId, template: template || undefined }))}
          />
        }
      >
        <div className="column">
          <div className="fields">
            <ChoiceField
              label={t('generators.npc.like')}
              options={[
                { value: '', label: t('generators.npc.anyone') },
                ...foes.map((foe) => ({ value: foe.template, label: say(foe.name) })),
              ]}
              {...bind('template')}
            />
            <ChoiceField
              label={t('field.placeId')}
              options={recordOptions(places, say)}
              {...bind('placeId')}
            />
          </div>
          <Results ids={npc} hint={t('generators.npc.about')} />
        </div>
      </Panel>
      <Names />
      <Panel
        title={t('generators.wreck')}
        actions={
          <Generate
            label={t('generators.wreck.make')}
            run={() => keepWreck(act('generate.wreck', { rooms: USUAL_WRECK_ROOMS }))}
          />
        }
      >
        <Results ids={wreck} hint={t('generators.wreck.about')} />
      </Panel>
      <Panel
        title={t('generators.salvage')}
        actions={
          <Generate
            label={t('generators.salvage.make')}
            run={() => keepFinds(act('generate.salvage', { holderId, count }))}
          />
        }
      >
        <div className="column">
          <div className="fields">
            <ChoiceField label={t('stock.to')} options={recordOptions(holders, say)} {...bind('holderId')} />
            <ChoiceField
              label={t('field.count')}
              options={optionsOf([1, 2, 3, 5, 8], String)}
              {...bind('count')}
            />
          </div>
          <Results ids={finds} hint={t('generators.salvage.about')} />
        </div>
      </Panel>
    </div>
  );
}
