import { Button, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { PRESENTABLE } from '#rules/common/players/handout';
import { LINKABLE } from '#rules/common/prep/lines';
import { act } from '../../api/commands';
import { useLiveResult } from '../../api/queries';
import { LinkTo, whereIs } from '../../parts/notes/links';
import { PresentButton } from '../../parts/players/showing';
import { Panel } from '../../ui/Panel';
import { useWords } from '../../ui/words';
import { Line, type SectionProps } from './lines';

export function Links({ planId, lines }: SectionProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const [text, setText] = useState('');
  const hits = (useLiveResult('search', text.trim() ? { text, namesOnly: true } : null) ?? []).flatMap(
    (hit) =>
      hit.kind !== 'rule' &&
      LINKABLE.some((kind) => kind === hit.kind) &&
      !lines.some(({ targetId }) => targetId === hit.id)
        ? hit
        : [],
  );
  async function link(targetId: number): Promise<void> {
    const { status } = await act('plan.addLine', { planId, type: 'link', targetId });
    if (status === 'done') setText('');
  }
  return (
    <Panel title={t('prep.section.link')}>
      {lines.map(
        (line) =>
          line.link && (
            <Line key={line.id} line={line}>
              <span className="grow clip" style={{ paddingLeft: 5 }}>
                <LinkTo record={line.link} /> <span className="dim small">{whereIs(line.link, words)}</span>
              </span>
              {PRESENTABLE.some((kind) => kind === line.link?.kind) && <PresentButton record={line.link} />}
            </Line>
          ),
      )}
      <TextInput
        className="adder"
        aria-label={t('prep.add.link')}
        placeholder={t('prep.add.link')}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && hits[0] && void link(hits[0].id)}
      />
      {text.trim() !== '' && (
        <div className="row wrap adder">
          {hits.length === 0 && <span className="dim">{t('palette.nothing')}</span>}
          {hits.slice(0, 8).map((hit, index) => (
            <Button
              key={hit.id}
              size="compact-sm"
              variant={index === 0 ? 'outline' : 'default'}
              title={whereIs(hit, words)}
              onClick={() => void link(hit.id)}
            >
              {hit.title}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}
