// Fields that items and modules have in common.
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Item } from '#rules/common/model/records';
import { isOwnKey } from '#rules/common/model/templates';
import type { Text } from '#rules/core/words';
import { useView } from '../../api/queries';
import { SuggestField } from '../../ui/SuggestField';
import { ChoiceField, NumberField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

export type Wear = Pick<Item, 'condition' | 'conditionMax' | 'part'>;

export function wearOf({ condition, conditionMax = null, part = null }: Partial<Wear>): Wear {
  return { condition: condition ?? conditionMax, conditionMax, part };
}

/** What to send: one figure alone stands for both. */
export function wearInput({ condition, conditionMax, part }: Wear): Wear {
  return {
    condition: condition ?? conditionMax,
    conditionMax: conditionMax ?? (condition === null ? null : Math.max(1, condition)),
    part,
  };
}

export function WearFields({ value, onChange }: Binding<Wear>): ReactNode {
  const { t } = useWords();
  const { goods, money } = useView('view.catalogue', {});
  const parts = goods.filter(({ id }) => id !== money).map(({ id, name }) => ({ value: id, label: t(name) }));
  return (
    <div className="fields">
      <NumberField
        label={t('field.condition')}
        placeholder={t('value.none')}
        value={value.condition}
        onChange={(condition) => onChange({ ...value, condition })}
      />
      <NumberField
        label={t('field.conditionMax')}
        placeholder={t('value.none')}
        value={value.conditionMax}
        onChange={(conditionMax) => onChange({ ...value, conditionMax })}
      />
      <ChoiceField
        label={t('field.part')}
        options={[{ value: null, label: t('condition.usualPart') }, ...parts]}
        value={value.part}
        onChange={(part) => onChange({ ...value, part })}
      />
    </div>
  );
}

/** Has a form write a template of the GM's rather than a record. */
export interface TemplateForm<Fields> {
  title: string;
  start: Fields | undefined;
  save: <Typed extends { name: Text; description: Text }>(fields: Typed) => Promise<Outcome>;
}

interface TemplateFieldProps<Template> {
  templates: Template[];
  value: string | null;
  first?: boolean;
  onChange: (template: Template | undefined) => void;
}

export function TemplateField<Template extends { template: string; name: Text }>({
  templates,
  value,
  first = true,
  onChange,
}: TemplateFieldProps<Template>): ReactNode {
  const { t, say, language } = useWords();
  const options = templates.map(({ template, name }) => ({
    value: template,
    label: isOwnKey(template) ? t('templates.own', { name }) : say(name),
  }));
  return (
    <ChoiceField
      first={first}
      label={t(templates.some(({ template }) => isOwnKey(template)) ? 'templates.from' : 'items.template')}
      options={[
        { value: null, label: t('items.ownTemplate') },
        ...options.toSorted((a, b) => a.label.localeCompare(b.label, language)),
      ]}
      value={value}
      onChange={(chosen) => onChange(templates.find(({ template }) => template === chosen))}
    />
  );
}

/** Offers the templates that fit what is typed. */
export function NameField<Template extends { name: Text }>({
  templates,
  value,
  onChange,
  onPick,
}: Binding<Text> & { templates: Template[]; onPick: (template: Template | undefined) => void }): ReactNode {
  const { t, say } = useWords();
  return (
    <SuggestField
      data-autofocus
      label={t('field.name')}
      names={templates.map(({ name }) => say(name))}
      value={say(value)}
      onChange={onChange}
      // After the change of name that follows it, so that a shipped name keeps both its languages.
      onPick={(picked) => queueMicrotask(() => onPick(templates.find(({ name }) => say(name) === picked)))}
    />
  );
}
