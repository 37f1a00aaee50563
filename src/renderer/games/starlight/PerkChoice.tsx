import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { starterIndex } from '#rules/starlight/content/perks';
import { isTwoSided } from '#rules/starlight/perks';
import type { Perk } from '#rules/starlight/stats';
import { signed } from '#words/translator';
import { IconButton } from '../../ui/actions';
import { TextField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { BLANK_DRAWBACK, StarterChoice } from './PerkFields';

/** A starter perk with what it does, or the names of one's own. The rest is edited on the character's page. */
export function PerkChoice({
  value,
  onChange,
  onRemove,
}: Binding<Perk> & { onRemove?: () => void }): ReactNode {
  const { t, say } = useWords();
  const { kind, drawback } = value;
  const label = t(`starlight.perk.kind.${kind}`);
  return (
    <div className="column tight" role="group" aria-label={label}>
      <div className="row">
        <div className="grow">
          <StarterChoice label={label} bare={kind === 'skill'} value={value} onChange={onChange} />
        </div>
        {onRemove && <IconButton label={t('action.removeOf', { name: label })} icon={IconX} run={onRemove} />}
      </div>
      {starterIndex(value) >= 0 ? (
        <span className="dim small">
          {[value, ...(drawback ? [drawback] : [])]
            .map((face) => `${signed(face.dice)} ${say(face.description)}`)
            .join(' ')}
        </span>
      ) : (
        <div className="fields">
          <TextField
            label={t('field.name')}
            value={value.name}
            onChange={(name) => onChange({ ...value, name })}
          />
          {isTwoSided(kind) && (
            <TextField
              label={t(`starlight.perk.drawback.${kind}`)}
              value={drawback?.name ?? ''}
              onChange={(name) => onChange({ ...value, drawback: { ...BLANK_DRAWBACK, name } })}
            />
          )}
        </div>
      )}
    </div>
  );
}
