import { IconAlertTriangle, IconHandStop, IconPencil } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { writeDice } from '#rules/core/formula';
import type { Roll } from '#rules/core/prompts';
import type { Report } from '../../api/commands';
import { useWords } from '../../ui/words';
import { RuleOfEvent } from '../reference/RuleLink';

const MOST_FACES_SHOWN = 40;

function Die({ face, worth }: { face: number; worth: number | undefined }): ReactNode {
  const { t } = useWords();
  if (worth === undefined) return <span className="die">{face}</span>;
  const shown = worth === 0.5 ? '½' : String(worth);
  return (
    <span
      className={`die ${worth >= 1 ? 'whole' : worth > 0 ? 'part' : 'blank'}`}
      title={t('dice.worth', { face, worth: shown })}
    >
      {face}
      <small>{shown}</small>
    </span>
  );
}

/** Gives what stands for one die of a roll, given the die as it is drawn. */
type Wrap = (die: ReactNode, index: number) => ReactNode;

function Faces({
  roll: { dice, faces, by, declared, worth },
  wrap = (die) => die,
}: {
  roll: Roll;
  wrap?: Wrap;
}): ReactNode {
  const { t } = useWords();
  return (
    <span className="roll" title={t(`dice.by.${by}`)}>
      {writeDice(dice)}
      {by === 'hand' && <IconPencil />}
      {by === 'gm' && (
        <span className="die">{typeof declared === 'number' ? `= ${declared}` : t('dice.declared')}</span>
      )}
      {by !== 'gm' &&
        faces
          .slice(0, MOST_FACES_SHOWN)
          .map((face, index) => (
            <Fragment key={index}>{wrap(<Die face={face} worth={worth?.[index]} />, index)}</Fragment>
          ))}
      {faces.length > MOST_FACES_SHOWN && '…'}
    </span>
  );
}

/** An event in words, with its dice. */
export function EventLine({
  event: { tone, message, rolls, players },
  clip,
  words,
  wrapDie,
  children,
}: {
  event: Report;
  clip?: boolean;
  /** Stands in for its text. */
  words?: ReactNode;
  wrapDie?: (roll: number) => Wrap | undefined;
  /** Goes after its dice. */
  children?: ReactNode;
}): ReactNode {
  const { say } = useWords();
  const text = say(message);
  return (
    <span className={`row ${clip ? '' : 'top'} ${tone === 'info' ? '' : 'warn'}`}>
      {tone === 'warning' && <IconAlertTriangle />}
      {tone === 'stop' && <IconHandStop />}
      <span className={clip ? 'clip' : 'flow'} title={clip ? text : undefined}>
        {players && (
          <>
            <span className="tag on">{say(players)}</span>{' '}
          </>
        )}
        {words ?? text}
        {rolls.map((roll, index) => (
          <Faces key={index} roll={roll} wrap={wrapDie?.(index)} />
        ))}
        {children}
      </span>
      <RuleOfEvent code={message.code} />
    </span>
  );
}
