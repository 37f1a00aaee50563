import { Button, Textarea, TextInput, UnstyledButton } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import type { Message } from '#rules/core/words';
import { findRules } from '#words/rule-search';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { Dialog, Warning } from '../../ui/Dialog';
import { useWords } from '../../ui/words';
import './reference.css';

function Table({ table }: { table: string }): ReactNode {
  const { t, say } = useWords();
  const rows = useView('table.rows', { table });
  const [text, setText] = useState<string | null>(null);
  const [problem, setProblem] = useState<Message | null>(null);

  async function reword(lines: string): Promise<void> {
    const outcome = await attempt('table.reword', { table, text: lines });
    setProblem(outcome.status === 'rejected' ? outcome.reason : null);
    if (outcome.status === 'done') setText(null);
  }

  return (
    <>
      {text === null ? (
        <div className="row">
          <Button onClick={() => setText('')}>{t('reference.reword')}</Button>
          {rows.some((row) => typeof row === 'string') && (
            <Button onClick={() => void reword('')}>{t('reference.restore')}</Button>
          )}
        </div>
      ) : (
        <div className="column tight">
          <Textarea
            autoFocus
            rows={6}
            label={t('reference.reword.about')}
            value={text}
            onChange={(event) => setText(event.currentTarget.value)}
          />
          {problem && <Warning boxed>{say(problem)}</Warning>}
          <div className="row">
            <Button variant="filled" disabled={text.trim() === ''} onClick={() => void reword(text)}>
              {t('action.save')}
            </Button>
            <Button onClick={() => setText(null)}>{t('action.cancel')}</Button>
          </div>
        </div>
      )}
      <table className="grid">
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <td className="snug figure dim">{index + 1}</td>
              <td>{say(row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function ReferenceDialog({ start }: { start?: string }): ReactNode {
  const { t, say, has } = useWords();
  const { reference } = useView('view.catalogue', {});
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState(start);
  const found = findRules(reference, query);
  const entry = found.find(({ key }) => key === chosen) ?? found[0];
  return (
    <Dialog title={t('reference.title')} width={920}>
      <div className="reference">
        <div className="column">
          <TextInput
            data-autofocus
            aria-label={t('reference.search')}
            placeholder={t('reference.search')}
            leftSection={<IconSearch />}
            value={query}
            onChange={(event) => {
              setQuery(event.currentTarget.value);
              setChosen(undefined);
            }}
          />
          <ul>
            {found.map(({ key }) => (
              <li
                key={key}
                ref={(line) => (key === start ? line?.scrollIntoView({ block: 'nearest' }) : undefined)}
              >
                <UnstyledButton aria-current={key === entry?.key} onClick={() => setChosen(key)}>
                  {say({ key })}
                </UnstyledButton>
              </li>
            ))}
          </ul>
        </div>
        {entry ? (
          <article key={entry.key} className="column" tabIndex={0}>
            <h3 className="title">{say({ key: entry.key })}</h3>
            <p>{say({ key: `${entry.key}.text` })}</p>
            {has(`${entry.key}.ruling`) && (
              <div className="ruling">
                <h4 className="caption" style={{ margin: 0 }}>
                  {t('reference.ruling')}
                </h4>
                {say({ key: `${entry.key}.ruling` })}
              </div>
            )}
            <Suspense>{entry.table && <Table table={entry.table.key} />}</Suspense>
          </article>
        ) : (
          <p className="hint">{t('palette.nothing')}</p>
        )}
      </div>
    </Dialog>
  );
}
