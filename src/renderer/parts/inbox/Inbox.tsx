import { Button, Textarea } from '@mantine/core';
import { IconCheck, IconClipboardText, IconMessage } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import { message, type Param } from '#rules/core/words';
import { attempt, report, send } from '../../api/commands';
import { useKept } from '../../api/kept';
import { useDesk, useLiveResult, useStatus, useView } from '../../api/queries';
import { FormDialog, openDialog, Warning } from '../../ui/Dialog';
import { Panel } from '../../ui/Panel';
import { ActionButtons, type Action } from '../../ui/actions';
import { ChoiceField, TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import './inbox.css';

export type Player = Result<'view.inbox'>['players'][number];

export function personOf(who: Player): Param {
  return who.player ? message('parked.person', { who, player: who.player }) : who;
}

function WhisperDialog({ who }: { who: Player }): ReactNode {
  const { t } = useWords();
  const [text, setText] = useKept(`whisper ${who.id}`, '');
  return (
    <FormDialog
      title={t('inbox.whisperTo', { who: personOf(who) })}
      submitLabel={t('inbox.whisper')}
      onSubmit={() => attempt('inbox.whisper', { characterId: who.id, text })}
      onDone={() => {
        setText('');
        report(message('inbox.whispered', { who }));
      }}
    >
      <TextField first label={t('field.text')} value={text} onChange={setText} />
    </FormDialog>
  );
}

export function whisperAction(who: Player): Action {
  return { label: 'inbox.whisper', icon: IconMessage, run: () => openDialog(<WhisperDialog who={who} />) };
}

/** A name this near the start of a post says whose it is, after a tag such as `[b]` or `**`. */
const SIGNATURE_LEAD = 4;
/** What a post quotes of another, in BBCode or Markdown. */
const QUOTED = /\[quote[^\]]*\][^]*?\[\/quote\]|^>.*$/gim;

function PasteDialog(): ReactNode {
  const { t, say } = useWords();
  const { players } = useView('view.inbox', {});
  const { prompt } = useStatus();
  const questions = useView('prompt.list', {});
  const [chosenId, setCharacterId] = useState<number>();
  const [text, setText] = useKept('pasted move', '');
  const [firstLine = ''] = text.replace(QUOTED, '').trimStart().split('\n');
  const signed = players.filter(({ name, player }) =>
    [say(name), say(player)].some(
      (each) => each !== '' && firstLine.slice(0, each.length + SIGNATURE_LEAD).includes(each),
    ),
  );
  const awaited = players.filter(
    ({ id }) =>
      prompt?.characterId === id || questions.some(({ people }) => people.some((who) => who.id === id)),
  );
  const characterId = chosenId ?? [...signed, ...awaited, ...players][0]?.id ?? 0;
  return (
    <FormDialog
      title={t('inbox.paste')}
      width={560}
      submitLabel={t('inbox.paste.submit')}
      onSubmit={() => attempt('inbox.paste', { characterId, text })}
      onDone={() => setText('')}
    >
      <ChoiceField
        label={t('inbox.paste.who')}
        options={players.map((who) => ({ value: who.id, label: say(personOf(who)) }))}
        value={characterId}
        onChange={setCharacterId}
      />
      <Textarea
        data-autofocus
        rows={7}
        label={t('inbox.paste.text')}
        description={t('inbox.paste.about')}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
    </FormDialog>
  );
}

export const PASTE_MOVE: Action = {
  label: 'inbox.paste',
  icon: IconClipboardText,
  run: () => openDialog(<PasteDialog />),
};

/** Players' moves in words, and the changes that wait for the GM. */
export function Inbox(): ReactNode {
  const { t, say } = useWords();
  const { phonesOn } = useDesk();
  const { letters = [], undone = 0, isRewound = false } = useLiveResult('view.inbox', {}) ?? {};
  const holdsChanges = letters.some(({ type }) => type === 'change');
  return (
    <Panel title={t('inbox.title')} className="inbox" actions={<ActionButtons actions={[PASTE_MOVE]} />}>
      {letters.length === 0 && <p className="hint">{t('inbox.empty')}</p>}
      {holdsChanges && (isRewound || undone > 0) && (
        <Warning>{t(isRewound ? 'inbox.rewound' : 'inbox.undone')}</Warning>
      )}
      <ul>
        {letters.map(({ id, type, who, said }) => (
          <li key={id} className="row top">
            <p className="grow">
              <span className="strong">{who ? say(personOf(who)) : t('inbox.gone')}</span>{' '}
              {type === 'change' && <span className="tag">{t('inbox.change')}</span>} {say(said)}
            </p>
            {type === 'change' && (
              <Button
                size="compact-sm"
                variant="filled"
                disabled={isRewound}
                onClick={() => send('inbox.accept', { id })}
              >
                {t('inbox.accept')}
              </Button>
            )}
            {type === 'move' && phonesOn && who && <ActionButtons actions={[whisperAction(who)]} />}
            <Button
              size="compact-sm"
              leftSection={type === 'move' && <IconCheck />}
              onClick={() => send('inbox.dismiss', { id })}
            >
              {t(type === 'move' ? 'inbox.done' : 'inbox.decline')}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
