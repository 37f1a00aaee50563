import { Button, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconArrowBackUp, IconCheck, IconCopy, IconX } from '@tabler/icons-react';
import type { Input, Result } from '#preload/bridge';
import type { ReactNode } from 'react';
import { act } from '../../api/commands';
import { useKept } from '../../api/kept';
import { useLiveResult, useView } from '../../api/queries';
import { Inbox } from '../../parts/inbox/Inbox';
import { copyPost, FORMATS } from '../../parts/players/posting';
import { Warning } from '../../ui/Dialog';
import { Panel } from '../../ui/Panel';
import { IconButton } from '../../ui/actions';
import { CheckField, ChoiceField, optionsOf, recordOptions, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import './post.css';

type Settings = Required<Input<'post.write'>>;
type Line = Result<'post.write'>['lines'][number];

const BLANK = { sceneEntry: null, opening: '', closing: '', edits: {} };
const PARTS = ['story', 'status', 'waiting'] as const;
const TYPING_PAUSE_MS = 120;
/** Earlier lines are still in the post, but a field for each would make typing slow. */
const MOST_LINES_EDITED = 300;

function Lines({
  lines,
  edits,
  onEdit,
}: {
  lines: Line[];
  edits: Settings['edits'];
  onEdit: (key: string, text: string) => void;
}): ReactNode {
  const { t } = useWords();
  const shown = lines.slice(-MOST_LINES_EDITED).map((line, index) => ({ ...line, number: index + 1 }));
  return PARTS.map((part) => {
    const own = shown.filter((line) => line.part === part);
    if (own.length === 0 && part !== 'story') return null;
    return (
      <div key={part} className="column tight" role="group" aria-label={t(`post.part.${part}`)}>
        <h3 className="dim small">{t(`post.part.${part}`)}</h3>
        {own.length === 0 && <p className="hint">{t('post.nothingNew')}</p>}
        {own.map(({ key, text, number }) => {
          const worded = edits[key] ?? text;
          return (
            <div key={number} className="row top post-line">
              <textarea
                rows={1}
                aria-label={t('post.line', { number })}
                placeholder={text}
                value={worded}
                onChange={(event) => onEdit(key, event.currentTarget.value)}
              />
              {worded === text ? (
                <IconButton label={t('post.leaveOut', { number })} icon={IconX} run={() => onEdit(key, '')} />
              ) : (
                <IconButton
                  label={t('post.restore', { number })}
                  icon={IconArrowBackUp}
                  run={() => onEdit(key, text)}
                />
              )}
            </div>
          );
        })}
      </div>
    );
  });
}

export function PostScreen(): ReactNode {
  const { t, say } = useWords();
  const { players } = useView('view.inbox', {});
  const scenes = useView('view.postScenes', {});
  const [kept, keep] = useKept<Settings>('post', {
    ...BLANK,
    format: 'bbcode',
    spoilRolls: false,
    spoilerId: null,
  });
  // What happens after it was copied belongs to the next post.
  const [copied, setCopied] = useKept<Result<'post.write'>['until'] | null>('copied post', null);
  // The scene may have been undone since it was picked.
  const settings = scenes.some(({ entryId }) => entryId === kept.sceneEntry)
    ? kept
    : { ...kept, sceneEntry: null };
  const [paused] = useDebouncedValue(kept, TYPING_PAUSE_MS);
  const post = useLiveResult('post.write', { ...paused, sceneEntry: settings.sceneEntry });
  const { lines = [], parts = [], isCut = false } = post ?? {};
  const bind = <Key extends keyof Settings>(key: Key): Binding<Settings[Key]> => ({
    value: settings[key],
    onChange: (value) => keep({ ...settings, [key]: value }),
  });
  const prose = (key: 'opening' | 'closing'): ReactNode => (
    <Textarea
      rows={2}
      aria-label={t(`post.${key}`)}
      placeholder={t(`post.${key}`)}
      value={settings[key]}
      onChange={(event) => bind(key).onChange(event.currentTarget.value)}
    />
  );
  /** It is written anew, since the preview may be a keystroke behind. */
  const partOf =
    (index: number): Parameters<typeof copyPost>[0] =>
    async () => {
      const outcome = await window.hullwatch.call('post.write', settings);
      if (outcome.status === 'done') setCopied(outcome.result.until);
      return outcome.status === 'done'
        ? { ...outcome, result: { text: outcome.result.parts[index] ?? '' } }
        : outcome;
    };

  async function markSent(): Promise<void> {
    const { status } = await act('post.markSent', { until: copied ?? post?.until });
    if (status !== 'done') return;
    keep({ ...settings, ...BLANK });
    setCopied(null);
  }

  return (
    <div className="columns post">
      <Panel title={t('screen.post')}>
        <div className="column">
          <div className="fields">
            <ChoiceField
              label={t('post.of')}
              options={[
                { value: null, label: t('post.sinceLast') },
                ...scenes.map(({ entryId, name }) => ({ value: entryId, label: say(name) })),
              ]}
              {...bind('sceneEntry')}
            />
            <ChoiceField
              label={t('post.for')}
              options={optionsOf(FORMATS.toReversed(), (format) => t(`post.for.${format}`))}
              {...bind('format')}
            />
          </div>
          <div className="fields post-spoilers">
            <ChoiceField
              label={t('post.spoiler')}
              options={[{ value: null, label: t('post.spoiler.nobody') }, ...recordOptions(players, say)]}
              {...bind('spoilerId')}
            />
            <CheckField label={t('post.spoilRolls')} {...bind('spoilRolls')} />
          </div>
          {prose('opening')}
          {isCut && <Warning>{t('post.isCut')}</Warning>}
          <Lines
            lines={lines}
            edits={settings.edits}
            onEdit={(key, text) => bind('edits').onChange({ ...settings.edits, [key]: text })}
          />
          {prose('closing')}
        </div>
      </Panel>
      <div className="column">
        <Panel
          title={t('post.preview')}
          actions={
            <Button
              size="compact-sm"
              title={t('post.markSent.about')}
              leftSection={<IconCheck />}
              onClick={() => void markSent()}
            >
              {t('post.markSent')}
            </Button>
          }
        >
          <div className="column">
            {parts.map((text, index) => {
              const name = t('post.message', { number: index + 1, all: parts.length });
              return (
                <div key={index} className="column tight" role="group" aria-label={name}>
                  <div className="row">
                    <span className="dim grow">
                      {[
                        ...(parts.length > 1 ? [name] : []),
                        t('post.characters', { count: text.length }),
                      ].join(' · ')}
                    </span>
                    <Button
                      size="compact-sm"
                      variant="filled"
                      leftSection={<IconCopy />}
                      onClick={() => void copyPost(partOf(index), settings.format)}
                    >
                      {t('post.copyPart')}
                    </Button>
                  </div>
                  <pre className="post-text" tabIndex={0}>
                    {text}
                  </pre>
                </div>
              );
            })}
          </div>
        </Panel>
        <Inbox />
      </div>
    </div>
  );
}
