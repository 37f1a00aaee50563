import { Button, TextInput } from '@mantine/core';
import {
  IconCopy,
  IconDeviceMobile,
  IconDeviceTv,
  IconLinkOff,
  IconPower,
  IconQrcode,
  IconRefresh,
} from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { DeskResult } from '#preload/bridge';
import { message, type Message } from '#rules/core/words';
import { actAtDesk, attemptAtDesk, send } from '../../api/commands';
import { phonesQuery, useDesk, useView } from '../../api/queries';
import { Inbox, personOf, whisperAction, type Player } from '../../parts/inbox/Inbox';
import { Warning } from '../../ui/Dialog';
import { Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';
import { ActionButtons, ActionMenu, IconButton, type Action } from '../../ui/actions';
import { ChoiceField, NumberField, useDraft } from '../../ui/fields';
import { showNews } from '../../ui/notices';
import { useWords } from '../../ui/words';
import './phones.css';

type Phones = DeskResult<'phones'>;
type Seat = Phones['seats'][number];

function Start({ phones: { adapters, ...remembered } }: { phones: Phones }): ReactNode {
  const { t, say } = useWords();
  const usual = adapters.find(({ address }) => address === remembered.address) ?? adapters[0];
  const { values, bind } = useDraft<{ address: string; port: number | null }>({
    address: usual?.address ?? '',
    port: remembered.port,
  });
  const [problem, setProblem] = useState<Message | null>(null);

  async function start(): Promise<void> {
    const outcome = await attemptAtDesk('startPhones', { ...values, port: values.port ?? 0 });
    setProblem(outcome.status === 'rejected' ? outcome.reason : null);
  }

  return (
    <form
      className="column"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void start();
      }}
    >
      <p>{t('phones.about')}</p>
      <div className="phones-start">
        <ChoiceField
          label={t('phones.address')}
          options={adapters.map(({ name, address, isLocal }) => ({
            value: address,
            label: `${address} · ${isLocal ? t('phones.local') : name}`,
          }))}
          {...bind('address')}
        />
        <NumberField label={t('field.port')} {...bind('port')} />
        <Button type="submit" variant="filled" leftSection={<IconDeviceMobile />}>
          {t('phones.invite')}
        </Button>
      </div>
      {problem && <Warning boxed>{say(problem)}</Warning>}
    </form>
  );
}

function SeatLine({
  who,
  seat,
  isShown,
  show,
}: {
  who: Player | null;
  seat: Seat | undefined;
  isShown: boolean;
  show: () => void;
}): ReactNode {
  const { t, say } = useWords();
  const characterId = who?.id ?? null;
  const name = who ? say(personOf(who)) : t('phones.television');
  const renew: Action = {
    label: 'phones.renew',
    icon: IconRefresh,
    run: () => void actAtDesk('revokeSeat', { characterId, anew: true }).then(show),
  };
  return (
    <li className="row" aria-label={name} aria-current={isShown}>
      {who ? <IconDeviceMobile /> : <IconDeviceTv />}
      <span className="grow clip strong" title={name}>
        {name}
      </span>
      <span className={`tag ${seat?.connected ? 'on' : ''}`}>
        {t(!seat ? 'phones.noLink' : seat.connected > 0 ? 'phones.connected' : 'phones.notConnected')}
        {seat && seat.connected > 1 && ` ×${seat.connected}`}
      </span>
      <ActionButtons actions={[seat ? { label: 'phones.showCode', icon: IconQrcode, run: show } : renew]} />
      <ActionMenu
        of={name}
        actions={[
          who && whisperAction(who),
          renew,
          seat && {
            label: 'phones.revoke',
            icon: IconLinkOff,
            run: () => void actAtDesk('revokeSeat', { characterId, anew: false }),
          },
        ]}
      />
    </li>
  );
}

/** One at a time, or a camera would take whichever it saw first. */
function SeatCode({ name, seat: { code, url, characterId } }: { name: string; seat: Seat }): ReactNode {
  const { t } = useWords();
  const squares = code.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));

  async function copy(): Promise<void> {
    const { status } = await actAtDesk('copyText', { text: url });
    if (status === 'done') showNews(message('phones.copied'));
  }

  return (
    <Panel title={name} className="seat-code">
      <svg
        viewBox={`0 0 ${code.length} ${code.length}`}
        role="img"
        aria-label={t('phones.code', { who: name })}
        shapeRendering="crispEdges"
      >
        <rect width="100%" height="100%" fill="#fff" />
        <path d={squares.join('')} fill="#000" />
      </svg>
      <p className="hint">{t(characterId === null ? 'phones.television.about' : 'phones.code.about')}</p>
      <div className="row">
        <TextInput className="grow" readOnly aria-label={t('phones.link')} value={url} />
        <IconButton label={t('phones.copy')} icon={IconCopy} run={() => void copy()} />
      </div>
    </Panel>
  );
}

export function PhonesScreen(): ReactNode {
  const { t, say } = useWords();
  const phones = useSuspenseQuery(phonesQuery(useDesk().serial)).data;
  const { players, nod } = useView('view.inbox', {});
  // Once anyone has joined she may be here for the inbox, with players looking on.
  const isInviting = !phones.seats.some(({ connected }) => connected > 0);
  const [shownId, setShownId] = useState(isInviting ? (players[0]?.id ?? null) : undefined);
  const seatOf = (id: number | null): Seat | undefined =>
    phones.seats.find(({ characterId }) => characterId === id);
  const [shown, owner] = [
    shownId === undefined ? undefined : seatOf(shownId),
    players.find(({ id }) => id === shownId),
  ];
  return (
    <div className="columns phones">
      <div className="column">
        <Panel
          title={t('screen.phones')}
          actions={
            phones.origin && (
              <>
                <span className="tag on">{t('phones.isOn', { origin: phones.origin })}</span>
                <ActionButtons
                  actions={[
                    { label: 'phones.stop', icon: IconPower, run: () => void actAtDesk('stopPhones', {}) },
                  ]}
                />
              </>
            )
          }
        >
          <div className="column">
            {phones.origin ? (
              <ul className="seats">
                {[...players, null].map((who) => {
                  const id = who?.id ?? null;
                  return (
                    <SeatLine
                      key={id}
                      who={who}
                      seat={seatOf(id)}
                      isShown={id === shownId}
                      show={() => setShownId(id)}
                    />
                  );
                })}
              </ul>
            ) : (
              <Start phones={phones} />
            )}
            {players.length === 0 && <p className="hint">{t('phones.noPlayers')}</p>}
            <Warning>{t('phones.unencrypted')}</Warning>
            <div className="row" role="group" aria-label={t('inbox.nod')}>
              <span className="dim">{t('inbox.nod')}</span>
              <Toggle
                label={t('inbox.nod.off')}
                value={!nod}
                onChange={() => send('inbox.setNod', { nod: false })}
              />
              <Toggle
                label={t('inbox.nod.on')}
                value={nod}
                onChange={() => send('inbox.setNod', { nod: true })}
              />
            </div>
          </div>
        </Panel>
        <Inbox />
      </div>
      {shown && <SeatCode name={owner ? say(personOf(owner)) : t('phones.television')} seat={shown} />}
    </div>
  );
}
