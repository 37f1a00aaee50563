import type { ReactNode } from 'react';
import { useView } from '../../api/queries';
import { pictureUrl } from '../../ui/Portrait';
import { StoredNote } from '../notes/StoredNote';
import { Head } from './parts';

/** A page or faction of the library, as the players may hold it. */
export function Handout({ id }: { id: number }): ReactNode {
  const { name, portrait, note } = useView('view.sheet.page', { id });
  return (
    <article className="sheet s-pack s-handout">
      <Head name={name} byline="">
        {portrait && <img src={pictureUrl(portrait)} alt="" />}
      </Head>
      <StoredNote body={note} />
    </article>
  );
}
