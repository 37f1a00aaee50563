import { SegmentedControl } from '@mantine/core';
import { useDeferredValue, useEffect, type ComponentType, type ReactNode } from 'react';
import type { Kind } from '#rules/core/records';
import { useView } from '../../api/queries';
import { go, type Route } from '../../parts/routes/route';
import { optionsOf } from '../../ui/fields';
import { observable } from '../../ui/observable';
import { useWords } from '../../ui/words';
import { Generators } from './Generators';
import { TableList } from './TablePage';
import { TemplateList } from './TemplatePage';
import { WorldList } from './WorldList';
import './library.css';

const TABS = ['world', 'tables', 'templates', 'generators'] as const;
type Tab = (typeof TABS)[number];

const VIEWS: Record<Tab, ComponentType<Pick<Route, 'id'>>> = {
  world: WorldList,
  tables: TableList,
  templates: TemplateList,
  generators: Generators,
};
const TAB_OF: Partial<Record<Kind, Tab>> = { rollTable: 'tables', template: 'templates' };

const lastTab = observable<Tab>('world');

export function LibraryScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t } = useWords();
  const entry = useView('view.entry', { id });
  const last = useDeferredValue(lastTab.use());
  const tab = entry ? (TAB_OF[entry.kind] ?? 'world') : last;
  const View = VIEWS[tab];
  useEffect(() => lastTab.set(tab), [tab]);
  return (
    <div className="column">
      <SegmentedControl
        className="library-tabs"
        aria-label={t('screen.library')}
        data={optionsOf(TABS, (each) => t(`library.shelf.${each}`))}
        value={tab}
        onChange={(chosen) => {
          lastTab.set(chosen);
          go('library');
        }}
      />
      <View id={entry?.id} />
    </div>
  );
}
