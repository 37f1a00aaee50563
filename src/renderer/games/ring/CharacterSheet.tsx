import type { ReactNode } from 'react';
import type { SheetPerson } from '#rules/common/players/sheets';
import {
  ABILITIES,
  COMPONENTS,
  HOLOS,
  MACHINE_PARTS,
  MOST_VOID_POINTS,
  statsOf,
  STORY_FIELDS,
} from '#rules/ring/stats';
import type { MarkView } from '#rules/ring/views';
import { signed } from '#words/translator';
import { useView } from '../../api/queries';
import { Owed } from '../../parts/sheets/Owed';
import {
  BlankRows,
  ItemTable,
  Line,
  NotesBox,
  RulesStrip,
  StatCell,
  TrackCell,
} from '../../parts/sheets/parts';
import { AirCell, PersonHead } from '../../parts/sheets/person-parts';
import { useWords } from '../../ui/words';
import { describeItem } from './describe-item';

/** How many boxes a blank has: the most that a new character can need. */
const BLANK = { health: 16, slots: 15 };

const LEAST_MARK_ROWS = 3;

function DefenseCell({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const { melee, ranged } = useView('view.ring.defense', { id });
  const note = melee.total === ranged.total ? undefined : t('ring.defense.inMelee', { total: melee.total });
  return <StatCell look="s-bold" label={t('field.defense')} value={say(ranged.total)} note={note} />;
}

function MarkTable({ marks }: { marks: MarkView[] }): ReactNode {
  const { t, say } = useWords();
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{t('ring.marks')}</th>
        </tr>
      </thead>
      <tbody>
        {marks.map(({ id, name, row, text, program, passive, counts, counter }) => (
          <tr key={id}>
            <td>
              <b style={{ fontWeight: 600 }}>{name ? say(name) : t('ring.marks.corruption', { row })}</b>
              {passive && ` (${t('ring.marks.passive')})`}
              {counts && ` [${counter}]`} · {say(text)} {program && say(program)}
            </td>
          </tr>
        ))}
        <BlankRows rows={Math.max(1, LEAST_MARK_ROWS - marks.length)} columns={1} />
      </tbody>
    </table>
  );
}

function MarksOf({ id }: { id: number }): ReactNode {
  return <MarkTable marks={useView('view.ring.marks', { id })} />;
}

export function RingCharacterSheet({ who }: { who?: SheetPerson }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const stats = who && statsOf(who);
  const held = (good: string): string | undefined =>
    who && say(who.holdings.find((each) => each.good === good)?.quantity ?? 0);
  return (
    <article className="sheet">
      <PersonHead who={who}>
        {STORY_FIELDS.map((field) => (
          <Line key={field} label={t(`field.${field}`)} value={stats?.[field]} />
        ))}
      </PersonHead>
      <div className="s-strip">
        {ABILITIES.map((ability) => (
          <StatCell
            key={ability}
            label={t(`field.${ability}`)}
            value={stats && signed(stats[ability])}
            note={t(`ring.sheet.${ability}`)}
          />
        ))}
        {who ? (
          <DefenseCell id={who.id} />
        ) : (
          <StatCell look="s-bold" label={t('field.defense')} value={undefined} />
        )}
      </div>
      <div className="s-strip" style={{ gridTemplateColumns: '1.2fr 0.95fr 1.05fr 1.2fr' }}>
        <TrackCell label={t('ring.hitPoints')} value={who?.health} max={who?.healthMax ?? BLANK.health} />
        <TrackCell label={t('field.voidPoints')} value={stats?.voidPoints} max={MOST_VOID_POINTS} />
        <AirCell who={who} />
        <TrackCell
          label={t('field.slots')}
          value={who?.load.slots}
          max={who?.load.capacity ?? BLANK.slots}
          note={who?.load.overloaded ? t('items.overloaded') : undefined}
        />
      </div>
      <div className="s-strip">
        <StatCell look="s-minor" label={t('ring.good.holos')} value={held(HOLOS)} />
        <StatCell look="s-minor" label={t('field.debt')} value={stats && say(stats.debt)} />
        <StatCell look="s-minor" label={t('field.experience')} value={stats && say(stats.experience)} />
        <StatCell look="s-minor" label={t('ring.good.components')} value={held(COMPONENTS)} />
        <StatCell look="s-minor" label={t('ring.good.machineParts')} value={held(MACHINE_PARTS)} />
      </div>
      <ItemTable
        title={who ? `${t('items.title')} · ${say(who.name)}` : t('items.title')}
        items={who?.items ?? []}
        describe={(item) => describeItem(item, words)}
        leastRows={who ? 8 : 12}
      />
      {who ? <MarksOf id={who.id} /> : <MarkTable marks={[]} />}
      {who && <Owed debts={who.debts} />}
      <NotesBox note={who?.note} />
      <RulesStrip
        rules={[
          'ring.strip.check',
          'ring.strip.void',
          'ring.strip.attack',
          'ring.strip.dying',
          'ring.strip.air',
          'ring.strip.load',
        ]}
      />
    </article>
  );
}
