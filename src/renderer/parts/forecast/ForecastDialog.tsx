import { Button, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { useView } from '../../api/queries';
import { closeDialog, Dialog, openDialog, Warning } from '../../ui/Dialog';
import { useWords } from '../../ui/words';
import { Charts } from './Charts';
import { useForecast } from './use-forecast';
import './forecast.css';

export function ForecastDialog({ encounterId }: { encounterId: number }): ReactNode {
  const { t, say } = useWords();
  const { name } = useView('view.encounter', { id: encounterId });
  const { brief, played, summary, isFinal, problem } = useForecast(encounterId);
  const playing = !isFinal && !problem;
  return (
    <Dialog title={t('forecast.title', { what: name })} width={brief || playing ? 1080 : undefined}>
      <div className="column">
        {problem && <Warning boxed>{say(problem)}</Warning>}

        {brief && summary && <Charts summary={summary} stake={brief.stake} />}
        {brief && (
          <section className="column tight" aria-label={t('forecast.tactic')}>
            <h3 className="caption">{t('forecast.tactic')}</h3>
            <ul className="forecast-tactic small">
              {brief.statement.map((sentence) => (
                <li key={sentence.code}>{say(sentence)}</li>
              ))}
            </ul>
          </section>
        )}
        <div className="row">
          <span className="grow dim">
            {isFinal && t('forecast.done', { count: played })}
            {playing && brief && t('forecast.played', { played, trials: brief.trials })}
          </span>
          {playing && (
            <Progress
              w={240}
              aria-label={t('forecast.progress')}
              value={brief ? (100 * played) / brief.trials : 0}
              transitionDuration={100}
            />
          )}
          {isFinal && (
            <Button onClick={() => openDialog(<ForecastDialog encounterId={encounterId} />)}>
              {t('forecast.again')}
            </Button>
          )}
          <Button data-autofocus onClick={closeDialog}>
            {t(playing ? 'action.cancel' : 'action.close')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
