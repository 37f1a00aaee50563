import type { ReactNode } from 'react';
import type { SheetPerson } from '#rules/common/players/sheets';
import { experienceOf } from '#rules/common/trade/sharing';
import { isTwoSided } from '#rules/starlight/perks';
import { SLOT_SIDES, SLOTS } from '#rules/starlight/professions';
import {
  CHARACTERISTICS,
  CREDITS,
  HEALTH,
  readHouseRules,
  SPARES,
  statsOf,
  STORY_FIELDS,
  type Perk,
  type PerkFace,
} from '#rules/starlight/stats';
import { signed } from '#words/translator';
import { useStatus, useView } from '../../api/queries';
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
import { SheetTables } from './SheetTables';
import { describeForPlayer } from './describe-item';
import { describePerk } from './describe-perk';
import { aboutProfession } from './professions';
import './sheet.css';

/** What a blank has a line for. */
const BLANK_PERKS = ['ideal', 'ideal', 'medal', 'flaw', 'skill', 'skill'] as const;

function ArmourCell({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const { protection } = useView('view.starlight.armour', { id });
  return <StatCell look="s-minor" label={t('field.protection')} value={say(protection)} />;
}

function PerkTable({ perks }: { perks: Perk[] | undefined }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const face = (each: PerkFace): ReactNode => (
    <div>
      <span className="s-figure">{signed(each.dice)}</span>{' '}
      <b style={{ fontWeight: 600 }}>{say(each.name)}</b>{' '}
      <span className="s-faint">{describePerk(each, words)}</span>
    </div>
  );
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th colSpan={2}>{t('field.perks')}</th>
        </tr>
      </thead>
      <tbody>
        {(perks?.map(({ kind }) => kind) ?? BLANK_PERKS).map((kind, index) => {
          const perk = perks?.[index];
          return (
            <tr key={index}>
              <td className="s-snug s-faint">{t(`starlight.perk.kind.${kind}`)}</td>
              <td className={!perk && isTwoSided(kind) ? 's-two-lines' : undefined}>
                {perk && face(perk)}
                {perk?.drawback && face(perk.drawback)}
              </td>
            </tr>
          );
        })}
        <BlankRows rows={perks ? Math.max(1, BLANK_PERKS.length - 1 - perks.length) : 0} columns={2} />
      </tbody>
    </table>
  );
}

export function StarlightCharacterSheet({ who }: { who?: SheetPerson }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { campaign } = useStatus();
  const { suitAir } = campaign;
  const rules = readHouseRules(campaign);
  const stats = who && statsOf(who);
  const held = (good: string): string | undefined =>
    who && say(who.holdings.find((each) => each.good === good)?.quantity ?? 0);
  return (
    <article className="sheet s-starlight">
      <PersonHead who={who}>
        {STORY_FIELDS.map((field) => (
          <Line key={field} label={t(`field.${field}`)} value={stats?.[field]} />
        ))}
        {SLOTS.map((slot) => {
          const name = stats?.[`${slot}Profession`] ?? null;
          return (
            <div key={slot} className="s-line">
              <div className="s-label">{`${t(`field.${slot}Profession`)} · d${SLOT_SIDES[slot]}`}</div>
              {name && <b style={{ fontWeight: 600 }}>{say(name)}</b>}{' '}
              <span className="s-faint">{aboutProfession(name, words)}</span>
            </div>
          );
        })}
      </PersonHead>
      <div className="s-strip">
        {CHARACTERISTICS.map((each) => (
          <StatCell
            key={each}
            label={t(`field.${each}`)}
            value={stats && say(stats[each])}
            note={t(`starlight.sheet.${each}`)}
          />
        ))}
      </div>
      <div className="s-strip" style={{ gridTemplateColumns: suitAir ? '2.7fr 1.9fr' : '2.1fr' }}>
        <TrackCell
          label={
            who ? t('starlight.sheet.health', { half: Math.floor(who.healthMax / 2) }) : t('field.health')
          }
          value={who?.health}
          max={who?.healthMax ?? HEALTH.superhuman}
        />
        {suitAir && <AirCell who={who} />}
        {who ? (
          <ArmourCell id={who.id} />
        ) : (
          <StatCell look="s-minor" label={t('field.protection')} value={undefined} />
        )}
        <StatCell look="s-minor" label={t('starlight.good.credits')} value={held(CREDITS)} />
        <StatCell look="s-minor" label={t('starlight.good.spares')} value={held(SPARES)} />
      </div>
      <PerkTable perks={stats?.perks} />
      <ItemTable
        title={who ? `${t('items.title')} · ${say(who.name)}` : t('items.title')}
        items={who?.items ?? []}
        describe={(item) => describeForPlayer(item, rules, words)}
        leastRows={who ? 5 : 6}
      />
      {who && <Owed debts={who.debts} experience={experienceOf(who)} />}
      <NotesBox note={who?.note} />
      <SheetTables />
      <RulesStrip
        rules={[
          'starlight.strip.roll',
          'starlight.strip.difficulty',
          'starlight.strip.movement',
          'starlight.strip.attack',
          'starlight.strip.wounds',
          'starlight.strip.escape',
        ]}
      />
    </article>
  );
}
