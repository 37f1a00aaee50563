import { IconCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { SeatView } from '#channels/phones';
import type { CheckOption } from '#rules/common/model/seat';
import { useWords } from '../ui/words';
import { TurnOrder } from './TurnOrder';
import { Card, useSending } from './controls';

const USUAL_DICE = ['d6', '2d6', '3d6', 'd20', 'd100'];

function Checks({ sheet: { checks, options } }: Pick<SeatView, 'sheet'>): ReactNode {
  const { t, say } = useWords();
  const [isBusy, send] = useSending();
  const [picked, setPicked] = useState<string[]>([]);
  const chosen = options.filter(({ id }) => picked.includes(id));

  function toggle(option: CheckOption): void {
    const others = chosen.filter((each) => each !== option && (!option.group || each.group !== option.group));
    setPicked([...others, ...(chosen.includes(option) ? [] : [option])].map(({ id }) => id));
  }

  return (
    <Card title={t('phone.checks')}>
      {[...Map.groupBy(options, ({ group }) => say(group ?? ''))].map(([group, members], index) => (
        <div key={group} className="column tight">
          {(group || index > 0) && <p className="dim small">{group || t('phone.alsoCounts')}</p>}
          <div className="row wrap">
            {members.map((option) => (
              <button key={option.id} aria-pressed={chosen.includes(option)} onClick={() => toggle(option)}>
                {chosen.includes(option) && <IconCheck />}
                {say(option.label)}
              </button>
            ))}
          </div>
        </div>
      ))}
      <div className="checks">
        {checks.map(({ id, label, value }) => (
          <button
            key={id}
            disabled={isBusy}
            onClick={() =>
              send({ type: 'check', check: id, options: chosen.map((each) => each.id) }, () => setPicked([]))
            }
          >
            <span className="grow">{say(label)}</span> <span className="figure">{say(value)}</span>
          </button>
        ))}
      </div>
    </Card>
  );
}

function FreeDice(): ReactNode {
  const { t } = useWords();
  const [isBusy, send] = useSending();
  const [text, setText] = useState('');
  return (
    <Card title={t('phone.freeDice')}>
      <div className="row usual-dice">
        {USUAL_DICE.map((dice) => (
          <button
            key={dice}
            className="figure"
            disabled={isBusy}
            onClick={() => send({ type: 'roll', text: dice })}
          >
            {dice}
          </button>
        ))}
      </div>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: 'roll', text }, () => setText(''));
        }}
      >
        <input
          className="grow"
          aria-label={t('phone.freeDice')}
          placeholder={t('phone.freeDice.hint')}
          autoCapitalize="off"
          autoCorrect="off"
          maxLength={200}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <button className="primary" disabled={isBusy || text.trim() === ''}>
          {t('phone.roll')}
        </button>
      </form>
    </Card>
  );
}

export function DiceTab({ seat: { sheet, feed, scene } }: { seat: SeatView }): ReactNode {
  const { t } = useWords();
  return (
    <>
      {scene.fight && <TurnOrder fight={scene.fight} />}
      <Checks sheet={sheet} />
      <FreeDice />
      {feed.length > 0 && (
        <Card title={t('phone.feed')}>
          <ul className="ruled feed">
            {feed.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
