import { SegmentedControl } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { freshPerk } from '#rules/starlight/content/perks';
import { faultsOf, isTwoSided } from '#rules/starlight/perks';
import { PERK_KINDS, statsOf, type Perk } from '#rules/starlight/stats';
import { attempt } from '../../api/commands';
import { FormDialog, Warning } from '../../ui/Dialog';
import { optionsOf } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { BLANK_DRAWBACK, FaceFields, IdealChoice, ownPerk, settled, StarterChoice } from './PerkFields';

/** Without an `index` it adds one. */
export function PerkDialog({ who, index }: { who: Character; index?: number }): ReactNode {
  const { t, say } = useWords();
  const stats = statsOf(who);
  const firstOf = (kind: Perk['kind']): Perk => freshPerk(kind, stats.perks) ?? ownPerk(kind);
  const [draft, setDraft] = useState(stats.perks[index ?? -1] ?? firstOf('skill'));
  const { kind } = draft;
  const perk = settled(draft);
  const perks = index === undefined ? [...stats.perks, perk] : stats.perks.with(index, perk);
  return (
    <FormDialog
      focusSubmit
      title={`${say(who.name)}: ${t(index === undefined ? 'starlight.perk.add' : `starlight.perk.kind.${kind}`)}`}
      width={620}
      submitLabel={t(index === undefined ? 'action.add' : 'action.save')}
      onSubmit={() => attempt('starlight.setPerk', { characterId: who.id, index, perk })}
    >
      {index === undefined && (
        <SegmentedControl
          aria-label={t('field.role')}
          data={optionsOf(PERK_KINDS, (each) => t(`starlight.perk.kind.${each}`))}
          value={kind}
          onChange={(chosen) => setDraft(firstOf(chosen))}
        />
      )}
      <p className="dim small">{t(`starlight.perk.kind.${kind}.about`)}</p>
      {kind === 'ideal' ? (
        <IdealChoice label={t('field.characteristic')} value={draft} onChange={setDraft} />
      ) : (
        <StarterChoice label={t('items.template')} value={draft} onChange={setDraft} />
      )}
      <FaceFields
        label={t('field.name')}
        value={draft}
        onChange={(face) => setDraft({ ...draft, ...face })}
      />
      {isTwoSided(kind) && (
        <FaceFields
          label={t(`starlight.perk.drawback.${kind}`)}
          value={draft.drawback ?? BLANK_DRAWBACK}
          onChange={(drawback) => setDraft({ ...draft, drawback })}
        />
      )}
      {faultsOf({ ...stats, perks }).map((fault, line) => (
        <Warning key={line}>{say(fault)}</Warning>
      ))}
    </FormDialog>
  );
}
