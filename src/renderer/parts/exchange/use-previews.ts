import { useEffect, useState } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import type { Message } from '#rules/core/words';
import type { Incoming } from './incoming';

/** Lets typing and several quick choices settle into one preview. */
const PREVIEW_DELAY_MS = 120;

export type Preview = Result<'view.import'>[number];

interface Previews {
  /** Each part counts its files among all of the import's. */
  parts: Preview[];
  problem?: Message;
}

function isSameList(a: Incoming[], b: Incoming[]): boolean {
  return a.length === b.length && a.every((file, index) => file === b[index]);
}

/** Not a cached query, whose key would hold megabytes. */
function usePreviewOf(all: Incoming[], isTaken: (file: Incoming) => boolean, holderId?: number): Previews {
  const wanted = all.filter(isTaken);
  const [files, setFiles] = useState(wanted);
  if (!isSameList(files, wanted)) setFiles(wanted);
  const [latest, setLatest] = useState<{ names: string; outcome: Outcome<Preview[]> }>();
  const names = files.map(({ name }) => name).join('/');
  useEffect(() => {
    if (files.length === 0) return undefined;
    let isWanted = true;
    async function look(): Promise<void> {
      const outcome = await window.hullwatch.call('view.import', { files, holderId });
      if (isWanted) setLatest({ names, outcome });
    }
    const timer = setTimeout(() => void look(), PREVIEW_DELAY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [files, holderId, names]);

  const outcome = latest?.names === names ? latest.outcome : undefined;
  if (outcome?.status !== 'done')
    return { parts: [], problem: outcome?.status === 'rejected' ? outcome.reason : undefined };
  const places = all.flatMap((file, index) => (isTaken(file) ? index : []));
  return {
    parts: outcome.result.map((part) => ({ ...part, files: part.files.flatMap((at) => places[at] ?? []) })),
  };
}

/** What is read by its path takes the longest, so a choice about another file does not read them again. */
export function usePreviews(files: Incoming[], holderId: number | undefined): Previews {
  const others = usePreviewOf(files, ({ path }) => path === undefined, holderId);
  const folders = usePreviewOf(files, ({ path }) => path !== undefined);
  return { parts: [...others.parts, ...folders.parts], problem: others.problem ?? folders.problem };
}
