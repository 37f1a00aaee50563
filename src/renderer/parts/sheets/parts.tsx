// The pieces that every game's sheets are made of. Wherever a value is `undefined`, the sheet is a blank.
import type { ReactNode } from 'react';
import type { ItemView } from '#rules/common/items/views';
import type { NoteBody } from '#rules/core/document';
import type { Named, Text, WordKey } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { useStatus } from '../../api/queries';
import { pictureUrl } from '../../ui/Portrait';
import { useWords } from '../../ui/words';
import { useItemColumns } from '../items/columns';
import { StoredNote } from '../notes/StoredNote';

/** More than this would not fit, so only the figures are printed. */
const MOST_BOXES = { cell: 40, row: 12 };

/** Boxes to tick in pencil. A faint dot marks those that are full at the time of printing. */
export function Boxes({
  value = 0,
  max,
  inRow,
}: {
  value?: number;
  max: number;
  inRow?: boolean;
}): ReactNode {
  const length = Math.max(max, value);
  if (length > MOST_BOXES[inRow ? 'row' : 'cell']) return null;
  return (
    <span className="s-boxes">
      {Array.from({ length }, (_, index) => (
        <i key={index} className={index < value ? 's-held' : ''} />
      ))}
    </span>
  );
}

export function TrackCell({
  label,
  value,
  max,
  note,
}: {
  label: string;
  value: number | undefined;
  max: number;
  note?: string;
}): ReactNode {
  return (
    <div className="s-cell">
      <div className="s-cell-head">
        <span className="s-label">{label}</span>
        <span className="s-figure">{value === undefined ? '\u00a0' : `${value}/${max}`}</span>
      </div>
      <Boxes value={value} max={max} />
      {note && <span className="s-faint">{note}</span>}
    </div>
  );
}

export function StatCell({
  label,
  value,
  note,
  look = '',
}: {
  label: string;
  value: string | undefined;
  note?: string;
  look?: 's-bold' | 's-minor' | '';
}): ReactNode {
  return (
    <div className={`s-cell s-stat ${look}`}>
      <span className="s-label">{label}</span>
      <span className="s-figure">{value}</span>
      {note && <span className="s-faint">{note}</span>}
    </div>
  );
}

export function Line({ label, value = '' }: { label: string; value: Text | undefined }): ReactNode {
  return (
    <div className="s-line">
      <div className="s-label">{label}</div>
      {useWords().say(value)}
    </div>
  );
}

interface HeadProps {
  name: Text | undefined;
  /** Goes opposite the campaign's name. */
  byline: string;
  /** `null` leaves a frame to draw in; `undefined` leaves none. */
  portrait?: string | null;
  children: ReactNode;
}

export function Head({ name, byline, portrait, children }: HeadProps): ReactNode {
  const { t, say, moment } = useWords();
  const { game, campaign, now } = useStatus();
  return (
    <header className="s-head">
      {portrait && <img className="s-portrait" src={pictureUrl(portrait)} alt="" />}
      {portrait === null && <div className="s-portrait" />}
      <div className="s-identity">
        <div className="s-masthead s-faint">
          <span>{byline}</span>
          <span>
            {[t(`game.${game}`), ...(name === undefined ? [] : [say(campaign.name), moment(now)])].join(
              ' · ',
            )}
          </span>
        </div>
        <h1>{say(name ?? '')}</h1>
        {children}
      </div>
    </header>
  );
}

/** A table's heading says whose it is, since it is repeated on each further page. */
export function headingOf(title: string, owner: Named | undefined, { say }: Translator): string {
  return owner ? `${title} · ${say(owner.name)}` : title;
}

export function Fraction({ value, max }: { value: number | null; max: number | null }): ReactNode {
  if (value === null || max === null) return null;
  return (
    <>
      <span className="s-figure">{`${value}/${max}`}</span>
      <Boxes inRow value={value} max={max} />
    </>
  );
}

export function BlankRows({ rows, columns }: { rows: number; columns: number }): ReactNode {
  return Array.from({ length: Math.max(0, rows) }, (_, row) => (
    <tr key={row}>
      {Array.from({ length: columns }, (_cell, column) => (
        <td key={column} />
      ))}
    </tr>
  ));
}

interface ItemTableProps {
  /** It is repeated on each further page, so it should say whose the items are. */
  title: string;
  items: ItemView[];
  describe: (item: ItemView) => string[];
  /** Blank rows fill the table up to this many. */
  leastRows: number;
}

export function ItemTable({ title, items, describe, leastRows }: ItemTableProps): ReactNode {
  const { t, say, span } = useWords();
  const { supply, air, wear, slots } = useItemColumns(items);
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{title}</th>
          {supply && <th className="s-snug">{t(air ? 'items.supply' : 'field.ammo')}</th>}
          {wear && <th className="s-snug">{t('field.condition')}</th>}
          {slots && <th className="s-snug">{t('field.slots')}</th>}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={item.id}>
            <td>
              <b style={{ fontWeight: 600 }}>{say(item.name)}</b>
              {item.quantity !== 1 && ` ×${item.quantity}`}
              {[
                ...(item.equipped ? [t('sheets.equipped')] : []),
                ...(item.condition === 0 ? [t('condition.broken')] : []),
                ...describe(item),
              ].map((detail) => ` · ${detail}`)}{' '}
              <span className="s-faint">{say(item.description)}</span>
            </td>
            {supply && (
              <td className="s-snug">
                <Fraction value={item.ammo} max={item.ammoMax} />
                {air && item.airLeft !== null && <span className="s-figure">{span(item.airLeft)}</span>}
              </td>
            )}
            {wear && (
              <td className="s-snug">
                <Fraction value={item.condition} max={item.conditionMax} />
              </td>
            )}
            {slots && <td className="s-snug s-figure">{item.slots * item.quantity}</td>}
          </tr>
        ))}
        <BlankRows
          rows={leastRows - items.length}
          columns={1 + Number(supply) + Number(wear) + Number(slots)}
        />
      </tbody>
    </table>
  );
}

export function NotesBox({ note = '' }: { note: NoteBody | undefined }): ReactNode {
  const { t } = useWords();
  return (
    <div className="s-notes">
      <div className="s-label">{t('notes.title')}</div>
      <StoredNote body={note} />
    </div>
  );
}

/** Each rule is written as "Heading. Text". */
export function RulesStrip({ rules }: { rules: WordKey[] }): ReactNode {
  const { t } = useWords();
  return (
    <footer className="s-rules">
      {rules.map((key) => {
        const [heading, ...rest] = t(key).split('. ');
        return (
          <p key={key}>
            <b>{heading}.</b> {rest.join('. ')}
          </p>
        );
      })}
    </footer>
  );
}
