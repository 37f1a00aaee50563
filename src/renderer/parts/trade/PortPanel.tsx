import type { ReactNode } from 'react';
import { attempt } from '../../api/commands';
import { InlineNumber } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { listActions, marketAction, type PortView } from './port-actions';

export function Rate({
  port,
  field,
}: {
  port: PortView;
  field: 'buyRate' | 'sellRate' | 'haggleWorth' | 'haggle';
}): ReactNode {
  const { t } = useWords();
  return (
    <span className="row" style={{ gap: 2 }} title={t(`port.${field}.about`)}>
      <span className="dim">{t(`field.${field}`)}</span>
      <InlineNumber
        label={t(`field.${field}`)}
        value={port[field]}
        onSave={(value) => attempt('port.edit', { portId: port.placeId, [field]: value })}
      />
      <span className="dim">%</span>
    </span>
  );
}

export function Rates({ port }: { port: PortView }): ReactNode {
  return (
    <div className="row wrap" style={{ columnGap: 16 }}>
      <Rate port={port} field="buyRate" />
      <Rate port={port} field="sellRate" />
      <Rate port={port} field="haggleWorth" />
    </div>
  );
}

export function PortPanel({ port }: { port: PortView }): ReactNode {
  const { t } = useWords();
  return (
    <Panel
      title={t('port.title')}
      actions={
        <>
          <ActionButtons primary actions={[marketAction(port)]} />
          <ActionMenu of={t('port.list')} actions={listActions(port)} />
        </>
      }
    >
      <Rates port={port} />
    </Panel>
  );
}
