import { IconPencil, IconPlus, IconRefresh, IconSparkles, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { TRAITS } from '#rules/deep-sleep/content/traits';
import { CHARACTERISTICS, statsOf, type Trait } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { attempt, send } from '../../../api/commands';
import { TemplateField } from '../../../parts/items/shared-fields';
import { FormDialog, openDialog } from '../../../ui/Dialog';
import { Panel } from '../../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../../ui/actions';
import { ChoiceField, NumberField, optionsOf, TextField, useDraft } from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import { NEW_SCENE } from './fate-actions';

type Values = Pick<Trait, 'name' | 'description' | 'good' | 'appliesTo'> & {
  code: string | undefined;
  modifier: number | null;
};

const OWN: Values = { code: undefined, name: '', description: '', good: true, modifier: 0, appliesTo: null };

function TraitDialog({ who, trait }: { who: Character; trait?: Trait }): ReactNode {
  const { t } = useWords();
  const { values, bind, set } = useDraft<Values>(trait ?? OWN);
  const templates = Object.entries(TRAITS).map(([template, { name }]) => ({ template, name }));
  return (
    <FormDialog
      title={t(trait ? 'sleep.traits.edit' : 'sleep.traits.add')}
      width={600}
      submitLabel={t(trait ? 'action.save' : 'action.add')}
      onSubmit={() =>
        attempt('deep-sleep.setTrait', { ...values, characterId: who.id, modifier: values.modifier ?? 0 })
      }
    >
      {!trait && (
        <TemplateField
          templates={templates}
          value={values.code ?? null}
          onChange={(chosen) => set(chosen ? { ...TRAITS[chosen.template], code: chosen.template } : OWN)}
        />
      )}
      <TextField first={Boolean(trait)} label={t('field.name')} {...bind('name')} />
      <div className="fields">
        <ChoiceField
          label={t('field.role')}
          options={optionsOf(['good', 'bad'] as const, (kind) => t(`sleep.traits.${kind}`))}
          value={values.good ? 'good' : 'bad'}
          onChange={(kind) => set({ good: kind === 'good' })}
        />
        <NumberField label={t('sleep.traits.modifier')} {...bind('modifier')} />
        <ChoiceField
          label={t('sleep.traits.appliesTo')}
          options={[
            { value: null, label: t('sleep.traits.whenChosen') },
            ...optionsOf(CHARACTERISTICS, (field) => t(`field.${field}`)),
          ]}
          {...bind('appliesTo')}
        />
      </div>
      <TextField long label={t('field.description')} {...bind('description')} />
      <p className="dim">{t('sleep.traits.about')}</p>
    </FormDialog>
  );
}

export function Traits({ who }: { who: Character }): ReactNode {
  const { t, say } = useWords();
  const { traits } = statsOf(who);
  const characterId = who.id;
  return (
    <Panel
      title={t('field.traits')}
      actions={
        <ActionButtons
          actions={[
            traits.some(({ used }) => used) && NEW_SCENE,
            { label: 'sleep.traits.add', icon: IconPlus, run: () => openDialog(<TraitDialog who={who} />) },
          ]}
        />
      }
    >
      {traits.length === 0 && <p className="hint">{t('sleep.traits.empty')}</p>}
      <ul className="column tight">
        {traits.map((trait) => {
          const { code, name, description, good, modifier, appliesTo, used } = trait;
          return (
            <li key={code} className="row top" aria-label={say(name)}>
              <span className="grow">
                <span className="row wrap">
                  <span className="strong flow">{say(name)}</span>
                  {!good && <span className="tag warn">{t('sleep.traits.bad').toLowerCase()}</span>}
                  {modifier !== 0 && (
                    <span className="tag">
                      {[signed(modifier), ...(appliesTo ? [t(`field.${appliesTo}`)] : [])].join(' ')}
                    </span>
                  )}
                  {used && <span className="tag">{t('sleep.traits.used')}</span>}
                </span>
                <span className="dim small">{say(description)}</span>
              </span>
              <ActionMenu
                of={say(name)}
                actions={[
                  !good &&
                    who.type === 'player' && {
                      label: 'sleep.fate.award.badTrait',
                      icon: IconSparkles,
                      run: () => send('deep-sleep.awardFate', { characterId, reason: 'badTrait' }),
                    },
                  used && {
                    label: 'sleep.traits.refresh',
                    icon: IconRefresh,
                    run: () => send('deep-sleep.setTrait', { characterId, code, used: false }),
                  },
                  {
                    label: 'action.edit',
                    icon: IconPencil,
                    run: () => openDialog(<TraitDialog who={who} trait={trait} />),
                  },
                  {
                    label: 'action.remove',
                    icon: IconTrash,
                    run: () => send('deep-sleep.removeTrait', { characterId, code }),
                  },
                ]}
              />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
