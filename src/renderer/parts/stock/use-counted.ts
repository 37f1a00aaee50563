import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';

/** Gives "3 machine parts". */
export function useCounted(): (good: string, count: number) => string {
  const { t } = useWords();
  const { goods } = useView('view.catalogue', {});
  return (good, count) =>
    goods.flatMap(({ id, counted }) => (id === good ? t(counted, { count }) : [])).join('');
}
