import { IconDice5, IconMessage, IconNotebook, IconRocket, IconUser } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { PhoneLetter, SeatView, TableView } from '#channels/phones';
import { Stage } from '../parts/stage/Stage';
import { Portrait } from '../ui/Portrait';
import { useWords, WordsProvider } from '../ui/words';
import { DiceTab } from './DiceTab';
import { PapersTab } from './PapersTab';
import { QuestionForm } from './QuestionForm';
import { SheetTab } from './SheetTab';
import { ShipTab } from './ShipTab';
import { TalkTab } from './TalkTab';
import { language, lastReply, link, view } from './connection';
import { useStored } from './controls';

const TABS = [
  { id: 'sheet', icon: IconUser, View: SheetTab },
  { id: 'dice', icon: IconDice5, View: DiceTab },
  { id: 'table', icon: IconRocket, View: ShipTab },
  { id: 'talk', icon: IconMessage, View: TalkTab },
  { id: 'papers', icon: IconNotebook, View: PapersTab },
] as const;

const REPLY_MS = 7000;

function Reply(): ReactNode {
  const { t } = useWords();
  const reply = lastReply.use();
  useEffect(() => {
    const timer = setTimeout(() => lastReply.set(null), REPLY_MS);
    return () => clearTimeout(timer);
  }, [reply]);
  return (
    <div role="status">
      {reply && reply.text !== '' && (
        <button
          className={`reply ${reply.status === 'rejected' ? 'warn' : ''}`}
          onClick={() => lastReply.set(null)}
        >
          {reply.text ?? t('phone.unsent')}
        </button>
      )}
    </div>
  );
}

/** A whisper stays up, on whatever tab, until it has been tapped or read. */
function useWhisper({ letters }: SeatView, isReading: boolean): PhoneLetter | undefined {
  const [seen, setSeen] = useStored('whisper');
  const whispers = letters.filter(({ type }) => type === 'whisper');
  const latest = JSON.stringify(whispers.slice(-2));
  useEffect(() => {
    if (isReading && seen !== latest) setSeen(latest);
  });
  return seen === latest || isReading ? undefined : whispers.at(-1);
}

function Seat({ seat }: { seat: SeatView }): ReactNode {
  const { t, say } = useWords();
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const whisper = useWhisper(seat, tab.id === 'talk');
  const { sheet, scene, clock, questions } = seat;
  const hasTurn = scene.fight?.order.some(
    ({ name, current, enemy }) => current && !enemy && name === sheet.name,
  );
  return (
    <div className="phone">
      <header className="row masthead">
        <Portrait of={sheet} size={40} />
        <div className="grow">
          <h1 className="clip">{say(sheet.name)}</h1>
          <div className="row">
            <p className="figure clock" role="timer">
              {clock}
            </p>
            {hasTurn && <span className="tag on">{t('phone.yourTurn')}</span>}
          </div>
        </div>
      </header>
      {link.use() === 'lost' && (
        <p className="banner warn" role="alert">
          {t('phone.offline')}
        </p>
      )}
      {whisper && (
        <button className="banner whisper" onClick={() => setTab(TABS[3])}>
          <span className="caption">{t('phone.letter.whisper')}</span>
          <span className="clip">{say(whisper.text)}</span>
        </button>
      )}
      <main key={tab.id} aria-label={t(`phone.tab.${tab.id}`)} tabIndex={0}>
        <tab.View seat={seat} />
      </main>
      <Reply />
      {questions.length > 0 && (
        <div className="questions">
          {questions.map((each) => (
            <QuestionForm key={each.question} asked={each} />
          ))}
        </div>
      )}
      <nav>
        {TABS.map((each) => (
          <button
            key={each.id}
            aria-current={each === tab ? 'page' : undefined}
            onClick={() => {
              setTab(each);
              lastReply.set(null);
            }}
          >
            <each.icon />
            {t(`phone.tab.${each.id}`)}
          </button>
        ))}
      </nav>
    </div>
  );
}

function Content({ shown }: { shown: SeatView | TableView | null }): ReactNode {
  const { t } = useWords();
  const state = link.use();
  if (shown && 'sheet' in shown) return <Seat seat={shown} />;
  if (shown)
    return (
      <main className="television">
        <Stage scene={shown.scene} />
        {state === 'lost' && (
          <p className="banner warn" role="alert">
            {t('phone.offline')}
          </p>
        )}
      </main>
    );
  return (
    <main className="notice">
      <h1 className="caption">Hullwatch</h1>
      <p role="status">
        {t(
          state === 'revoked'
            ? 'error.phone.noSeat'
            : state === 'lost'
              ? 'phone.offline'
              : 'phone.connecting',
        )}
      </p>
    </main>
  );
}

export function Page(): ReactNode {
  const shown = view.use();
  const chosen = language.use();
  const spoken = shown?.language ?? chosen ?? 'en';
  useEffect(() => void (document.documentElement.lang = spoken), [spoken]);
  return (
    <WordsProvider language={spoken} calendar={shown && 'scene' in shown ? shown.scene?.calendar : undefined}>
      <Content shown={shown} />
    </WordsProvider>
  );
}
