import type { ReactNode } from 'react';
import { LINE_TYPES } from '#rules/common/prep/records';
import type { LineView, StatBlock } from '#rules/common/prep/views';
import { isBlank, type NoteBody } from '#rules/core/document';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';
import { StoredNote } from '../notes/StoredNote';
import { Boxes, Head } from './parts';

function Note({ body }: { body: NoteBody }): ReactNode {
  return !isBlank(body) && <StoredNote body={body} />;
}

function PlanLine({ line: { label, done, seconds, encounter, note, type } }: { line: LineView }): ReactNode {
  const { say, span } = useWords();
  return (
    <div className="s-task">
      <Boxes value={Number(done)} max={1} />
      <div>
        <span style={{ fontWeight: type === 'scene' ? 600 : undefined }}>{say(label)}</span>
        {seconds > 0 && ` · ${span(seconds)}`}
        {encounter && (
          <span className="s-faint">
            {' · '}
            {say(encounter.spot)}: {say(encounter.enemies)}
          </span>
        )}
        <Note body={note} />
      </div>
    </div>
  );
}

function Block({ block: { names, lines, handout, note } }: { block: StatBlock }): ReactNode {
  const { say } = useWords();
  return (
    <div className="s-cell s-block">
      <b style={{ fontWeight: 600 }}>{say(names)}</b>
      {lines.map((line, index) => (
        <p key={index}>{say(line)}</p>
      ))}
      <Note body={handout} />
      <div className="s-faint">
        <Note body={note} />
      </div>
    </div>
  );
}

/** The GM's own papers for a night. Unlike a sheet, it holds secrets. */
export function PrepPack({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const { name, lines } = useView('view.plan', { id });
  const { body } = useView('note.read', { id, audience: 'gm' });
  const groups = useView('view.prepPack', { id });
  const part = (type: (typeof LINE_TYPES)[number]): ReactNode => {
    const own = lines.filter((line) => line.type === type);
    return (
      own.length > 0 && (
        <section key={type} className="s-part">
          <h2 className="s-label">{t(`prep.section.${type}`)}</h2>
          {own.map((line) => (
            <PlanLine key={line.id} line={line} />
          ))}
        </section>
      )
    );
  };
  return (
    <article className="sheet s-pack">
      <Head name={name} byline={t('notes.gm')}>
        <Note body={body} />
      </Head>
      {part('scene')}
      <div className="s-flow">{LINE_TYPES.filter((type) => type !== 'scene').map(part)}</div>
      {groups.map(({ title, blocks }, index) => (
        <section key={index} className="s-part">
          <h2 className="s-label">{say(title)}</h2>
          <div className="s-blocks">
            {blocks.map((block) => (
              <Block key={block.names[0]?.id} block={block} />
            ))}
          </div>
        </section>
      ))}
    </article>
  );
}
