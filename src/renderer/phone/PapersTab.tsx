import { useEffect, useState, type ReactNode } from 'react';
import type { RuleText, SeatView } from '#channels/phones';
import type { Handout } from '#rules/common/players/handout';
import { isBlank } from '#rules/core/document';
import { LANGUAGES } from '#rules/core/words';
import { LANGUAGE_NAMES } from '#words/translator';
import { NoteView } from '../parts/notes/NoteView';
import { pictureUrl } from '../ui/Portrait';
import { useWords } from '../ui/words';
import { deliver, fetchRules, link, speak } from './connection';
import { Card, useStored } from './controls';

const SAVE_AFTER_MS = 700;

/** What is typed stays on the phone until the GM's computer has it. */
function OwnNotes({ saved }: { saved: string }): ReactNode {
  const { t } = useWords();
  const [draft, setDraft] = useStored('notes');
  const state = link.use();
  useEffect(() => {
    if (draft === saved) setDraft(null);
  });
  useEffect(() => {
    if (draft === null || state !== 'live') return undefined;
    const timer = setTimeout(() => void deliver({ type: 'notes', text: draft }), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft, state]);
  const save = (): void => void (draft !== null && deliver({ type: 'notes', text: draft }));
  return (
    <Card
      title={t('phone.notes')}
      aside={
        (draft ?? saved) !== '' && (
          <span className="dim small">{t(draft === null ? 'phone.notes.saved' : 'phone.notes.unsaved')}</span>
        )
      }
    >
      <textarea
        rows={5}
        maxLength={10_000}
        aria-label={t('phone.notes')}
        placeholder={t('phone.notes.about')}
        value={draft ?? saved}
        onChange={(event) => setDraft(event.currentTarget.value)}
        onBlur={save}
      />
    </Card>
  );
}

function Paper({ paper: { portrait, body } }: { paper: Handout }): ReactNode {
  return (
    <div className="column paper">
      {portrait && <img src={pictureUrl(portrait)} alt="" loading="lazy" />}
      <NoteView body={body} link={() => null} />
    </div>
  );
}

function Papers({ title, papers }: { title: string; papers: Handout[] }): ReactNode {
  const { say } = useWords();
  if (papers.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="ruled">
        {papers.map((paper, index) => (
          <li key={papers.length - index}>
            {paper.portrait || !isBlank(paper.body) ? (
              <details>
                <summary>
                  <span className="grow">{say(paper.name)}</span>
                </summary>
                <Paper paper={paper} />
              </details>
            ) : (
              <p className="entry">{say(paper.name)}</p>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Rules(): ReactNode {
  const { t, language } = useWords();
  const [rules, setRules] = useState<RuleText[]>([]);
  const [query, setQuery] = useState('');
  const state = link.use();
  // Without a connection, those that were fetched before stay.
  useEffect(() => void fetchRules().then(setRules, () => undefined), [language, state]);
  const fold = (text: string): string => text.toLowerCase().replaceAll('ё', 'е');
  const words = fold(query).split(/\s+/);
  const found = rules.filter(({ title, text, ruling, rows }) =>
    words.every((word) => fold([title, text, ruling, ...rows].join(' ')).includes(word)),
  );
  return (
    <Card title={t('reference.title')}>
      <input
        type="search"
        aria-label={t('reference.search')}
        placeholder={t('reference.search')}
        value={query}
        onChange={(event) => setQuery(event.currentTarget.value)}
      />
      {found.length === 0 && query !== '' && <p className="dim">{t('phone.rules.none')}</p>}
      <ul className="ruled">
        {found.map(({ title, text, ruling, rows }) => (
          <li key={title}>
            <details name="rules">
              <summary>
                <span className="grow">{title}</span>
              </summary>
              <div className="column paper">
                <p>{text}</p>
                {ruling && (
                  <p className="dim">
                    {t('reference.ruling')}. {ruling}
                  </p>
                )}
                {rows.length > 0 && (
                  <ol>
                    {rows.map((row, index) => (
                      <li key={index}>{row}</li>
                    ))}
                  </ol>
                )}
              </div>
            </details>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function PapersTab({ seat: { scene, notes, handouts, recaps } }: { seat: SeatView }): ReactNode {
  const { t, say, language } = useWords();
  return (
    <>
      {scene.handout && (
        <Card title={say(scene.handout.name)} aside={<span className="tag on">{t('players.handout')}</span>}>
          <Paper paper={scene.handout} />
        </Card>
      )}
      <OwnNotes saved={notes} />
      <Papers title={t('phone.handouts')} papers={handouts} />
      <Papers title={t('prep.recaps')} papers={recaps} />
      <div className="row languages" role="group" aria-label={t('phone.language')}>
        {LANGUAGES.map((each) => (
          <button key={each} lang={each} aria-pressed={each === language} onClick={() => speak(each)}>
            {LANGUAGE_NAMES[each]}
          </button>
        ))}
      </div>
      <Rules />
    </>
  );
}
