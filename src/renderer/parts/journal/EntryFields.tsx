import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Correctable } from '#rules/common/history/fields';
import { writeDice } from '#rules/core/formula';
import { CheckField, ChoiceField, SpanField, TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { pathKey, writeAnswer, type CorrectionDraft, type Drafting, type Entry } from './correction-draft';

/** An advance of years may have rolled thousands of dice. The rest are clicked in the Journal. */
const MOST_QUESTIONS = 8;
const ORDER: Correctable['type'][] = ['choice', 'text', 'number', 'span', 'flag'];

interface EntryFieldsProps {
  entry: Entry;
  draft: Drafting;
}

function RequestField({
  field,
  draft: { values, set },
  first,
}: { field: Correctable; first: boolean } & Pick<EntryFieldsProps, 'draft'>): ReactNode {
  const { say, span } = useWords();
  const key = pathKey(field.path);
  const typed = values.fields[key];
  const bound = {
    label: say(field.label),
    first,
    onChange: (value: CorrectionDraft['fields'][string]) =>
      set({ fields: { ...values.fields, [key]: value } }),
  };
  if (field.type === 'flag') return <CheckField {...bound} value={Boolean(typed ?? field.value)} />;
  if (field.type === 'span') return <SpanField {...bound} value={String(typed ?? span(field.value))} />;
  if (field.type !== 'choice') return <TextField {...bound} value={String(typed ?? field.value)} />;
  const options = field.options.map(({ value, label }) => ({ value, label: say(label) }));
  return (
    <ChoiceField
      {...bound}
      options={options}
      value={typeof typed === 'boolean' ? null : (typed ?? field.value)}
    />
  );
}

function AnswerField({
  question,
  draft: { values, set },
}: { question: Entry['questions'][number] } & Pick<EntryFieldsProps, 'draft'>): ReactNode {
  const { t, say } = useWords();
  const { key, reason, answer, choices = [] } = question;
  const onChange = (text: string): void => set({ typed: { ...values.typed, [key]: text } });
  const options = choices.map(({ id, label }) => ({ value: id, label: say(label) }));
  if (typeof answer === 'string')
    return (
      <div className="question">
        <ChoiceField
          label={say(reason)}
          options={options}
          value={values.typed[key] ?? answer}
          onChange={onChange}
        />
      </div>
    );
  const text =
    values.typed[key] ?? (typeof answer.declared === 'string' ? answer.declared : writeAnswer(answer));
  const isDeclared = options.some(({ value }) => value === text);
  return (
    <div className="row">
      <span className="grow">
        {say(reason)} <span className="figure dim">· {writeDice(answer.dice)}</span>
      </span>
      {!isDeclared && (
        <TextInput
          w={Math.min(260, 60 + 20 * answer.dice.length)}
          aria-label={t('correct.faces', { dice: writeDice(answer.dice), reason })}
          value={text}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      )}
      {options.length > 0 && (
        <ChoiceField
          bare
          label={t('prompt.declare')}
          options={[
            { value: '', label: t('correct.asRolled') },
            ...options.map(({ value, label }) => ({
              value,
              label: t('correct.declared', { outcome: label }),
            })),
          ]}
          value={isDeclared ? text : ''}
          onChange={(outcome) => onChange(outcome || writeAnswer(answer))}
        />
      )}
    </div>
  );
}

/** All that can be corrected in an entry: the fields of its request, its dice and its choices. */
export function EntryFields({
  entry: { fields, questions },
  draft,
  first,
}: EntryFieldsProps & { first: boolean }): ReactNode {
  const { t } = useWords();
  if (fields.length + questions.length === 0) return <p className="hint">{t('correct.nothingToEdit')}</p>;
  // Each of a group has a row, which begins with who it is.
  const rows = [
    ...Map.groupBy(
      fields.toSorted((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type)),
      ({ path }) => pathKey(path.slice(0, -1)),
    ),
  ];
  return (
    <div className="column figures">
      {rows.map(([key, row]) => (
        <div key={key} className="row wrap request">
          {row.map((field) => (
            <RequestField
              key={pathKey(field.path)}
              field={field}
              draft={draft}
              first={first && field === rows[0]?.[1][0]}
            />
          ))}
        </div>
      ))}
      {questions
        .filter(({ key }, index) => index < MOST_QUESTIONS || key in draft.values.typed)
        .map((question) => (
          <AnswerField key={question.key} question={question} draft={draft} />
        ))}
    </div>
  );
}
