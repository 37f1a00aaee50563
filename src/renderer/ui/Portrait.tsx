import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { useWords } from './words';

export function pictureUrl(hash: string): string {
  return `${import.meta.env.MODE === 'phone' ? '' : 'hullwatch://app'}/picture/${hash}`;
}

export function Portrait({
  of,
  size,
}: {
  of: Pick<Character, 'name' | 'portrait'>;
  size: number;
}): ReactNode {
  const words =
    useWords()
      .say(of.name)
      .match(/[\p{L}\p{N}]\S*/gu) ?? [];
  const style = { width: size, height: size, fontSize: size * 0.38 };
  if (of.portrait) return <img className="portrait" style={style} src={pictureUrl(of.portrait)} alt="" />;
  const initials = words.slice(0, 2).map((word) => Array.from(word)[0]?.toUpperCase());
  return <span className="portrait" style={style} data-initials={initials.join('')} aria-hidden />;
}
