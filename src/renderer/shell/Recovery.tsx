import { Button } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { Rejection } from '#rules/core/rejection';
import { message, type Message } from '#rules/core/words';
import { Warning } from '../ui/Dialog';
import { useWords } from '../ui/words';

function restart(): void {
  location.hash = '';
  location.reload();
}

function Failure({ reason }: { reason: Message }): ReactNode {
  const { t, say } = useWords();
  return (
    <div className="column recovery">
      <Warning boxed>{say(reason)}</Warning>
      <div className="row">
        <Button variant="filled" onClick={restart}>
          {t('recovery.reload')}
        </Button>
        <Button onClick={() => void window.hullwatch.desk('close', {}).then(restart)}>
          {t('menu.close')}
        </Button>
      </div>
    </div>
  );
}

/** Shows why a screen could not be drawn, instead of an empty window. */
export class Recovery extends Component<{ children: ReactNode }, { reason: Message | null }> {
  override state: { reason: Message | null } = { reason: null };

  static getDerivedStateFromError(error: unknown): { reason: Message } {
    return {
      reason:
        error instanceof Rejection
          ? error.reason
          : message('error.request.failed', { detail: String(error) }),
    };
  }

  override render(): ReactNode {
    return this.state.reason ? <Failure reason={this.state.reason} /> : this.props.children;
  }
}
