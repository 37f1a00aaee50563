import './library.css';
import { SegmentedControl } from '@mantine/core';
import { useDeferredValue, useEffect, type ComponentType, type ReactNode } from 'react';
import type { Kind } from '#rules/core/records';
import { box } from '../api/box';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { optionsOf } from '../controls/fields';
import { go, type Route } from '../shell/route';
import { Generators } from './Generators';
import { TableShelf } from './TablePage';
import { TemplateShelf } from './TemplatePage';
import { WorldShelf } from './WorldShelf';

const SHELVES = ['world', 'tables', 'templates', 'generators'] as const;
type ShelfName = (typeof SHELVES)[number];

const VIEWS: Record<ShelfName, ComponentType<Pick<Route, 'id'>>> = {
  world: WorldShelf,
  tables: TableShelf,
  templates: TemplateShelf,
  generators: Generators,
};
const SHELF_OF: Partial<Record<Kind, ShelfName>> = { rollTable: 'tables', template: 'templates' };

const lastShelf = box<ShelfName>('world');

export function LibraryScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t } = useWords();
  const entry = useView('view.entry', { id });
  const last = useDeferredValue(lastShelf.use());
  const shelf = entry ? (SHELF_OF[entry.kind] ?? 'world') : last;
  const View = VIEWS[shelf];
  useEffect(() => lastShelf.set(shelf), [shelf]);
  return (
    <div className="column">
      <SegmentedControl
        className="shelves"
        aria-label={t('screen.library')}
        data={optionsOf(SHELVES, (each) => t(`library.shelf.${each}`))}
        value={shelf}
        onChange={(chosen) => {
          lastShelf.set(chosen);
          go('library');
        }}
      />
      <View id={entry?.id} />
    </div>
  );
}
