import { Pill } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Blueprints, TemplateType } from '#rules/common/model/blueprints';
import { PLACE_TYPES, type Stats } from '#rules/common/model/records';
import type { OwnTemplate } from '#rules/common/model/templates';
import type { Text } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { ItemDialog } from '../../parts/items/ItemDialog';
import type { TemplateForm } from '../../parts/items/shared-fields';
import { go } from '../../parts/routes/route';
import { ModuleDialog } from '../../parts/ships/ModuleDialog';
import { useGameUi } from '../../parts/slots/game-ui';
import { FormDialog } from '../../ui/Dialog';
import { ChoiceField, NumberField, optionsOf, TextField, useDraft, type Binding } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';

interface Words {
  name: Text;
  description: Text;
}

interface PartsProps<Part> extends Binding<Part[]> {
  label: string;
  offered: Part[];
}

function PartsField<Part extends { name: Text }>({
  label,
  offered,
  value,
  onChange,
}: PartsProps<Part>): ReactNode {
  const { t, say, language } = useWords();
  const options = offered
    .map(({ name }, index) => ({ value: index, label: say(name) }))
    .toSorted((a, b) => a.label.localeCompare(b.label, language));
  return (
    <div className="column tight">
      <ChoiceField
        label={label}
        options={[{ value: -1, label: t('templates.addPart') }, ...options]}
        value={-1}
        onChange={(chosen) => onChange([...value, ...offered.filter((_part, index) => index === chosen)])}
      />
      <Pill.Group>
        {value.map(({ name }, index) => (
          <Pill
            key={index}
            withRemoveButton
            removeButtonProps={{
              'aria-label': t('action.removeOf', { name }),
              'aria-hidden': false,
              tabIndex: 0,
            }}
            onRemove={() => onChange(value.toSpliced(index, 1))}
          >
            {say(name)}
          </Pill>
        ))}
      </Pill.Group>
    </div>
  );
}

function FoeDialog({ title, start, save }: TemplateForm<Words & Blueprints['foe']>): ReactNode {
  const { t, say } = useWords();
  const { FoeFields } = useGameUi();
  const { items, goods, money } = useView('view.catalogue', {});
  const blank = { name: '', description: '', stats: {}, parts: [], healthMax: null, money: 0 };
  const { values, bind } = useDraft<
    Words & Pick<Blueprints['foe'], 'stats' | 'parts'> & Record<'healthMax' | 'money', number | null>
  >({ ...blank, ...start });
  return (
    <FormDialog
      title={title}
      width={620}
      submitLabel={t('action.save')}
      onSubmit={() =>
        save({ ...values, healthMax: required(values.healthMax, 'health'), money: values.money ?? 0 })
      }
    >
      <div className="fields" style={{ gridTemplateColumns: '2fr 1fr 1fr' }}>
        <TextField first label={t('field.name')} {...bind('name')} />
        <NumberField label={t('field.health')} {...bind('healthMax')} />
        <NumberField
          label={say({ key: goods.find(({ id }) => id === money)?.name ?? money })}
          {...bind('money')}
        />
      </div>
      <FoeFields {...bind('stats')} />
      <PartsField label={t('items.title')} offered={items} {...bind('parts')} />
      <TextField long label={t('field.description')} {...bind('description')} />
    </FormDialog>
  );
}

/** The whole numbers of a stat block, for which the game has no form of its own. */
function FigureFields({ value, onChange }: Binding<Stats>): ReactNode {
  const { say } = useWords();
  const { values: fields } = useDraft(Object.keys(value).filter((field) => typeof value[field] === 'number'));
  return fields.map((field) => {
    const figure = value[field];
    return (
      <NumberField
        key={field}
        label={say({ field })}
        value={typeof figure === 'number' ? figure : null}
        onChange={(typed) => onChange({ ...value, [field]: typed ?? undefined })}
      />
    );
  });
}

function PlaceDialog({ title, start, save }: TemplateForm<Words & Blueprints['place']>): ReactNode {
  const { t, say } = useWords();
  const { vessels } = useGameUi();
  const { modules, ship } = useView('view.catalogue', {});
  const { values, bind, set } = useDraft<Words & Blueprints['place']>({
    name: '',
    description: '',
    ...ship,
    ...start,
  });
  const { gauges } = values;
  return (
    <FormDialog title={title} width={700} submitLabel={t('action.save')} onSubmit={() => save(values)}>
      <div className="fields" style={{ gridTemplateColumns: '2fr 1fr' }}>
        <TextField first label={t('field.name')} {...bind('name')} />
        <ChoiceField
          label={t('field.type')}
          options={optionsOf(PLACE_TYPES, (type) => t(`ship.type.${type}`))}
          {...bind('type')}
        />
      </div>
      <div className="columns figures">
        {!vessels && (
          <>
            <NumberField
              label={t('field.condition')}
              value={values.conditionMax ?? null}
              onChange={(conditionMax) => set({ conditionMax, condition: conditionMax })}
            />
            <NumberField
              label={t('field.powerOutput')}
              value={values.powerOutput ?? null}
              onChange={(typed) => set({ powerOutput: typed ?? undefined })}
            />
          </>
        )}
        <FigureFields value={values.stats ?? {}} onChange={(stats) => set({ stats })} />
        {gauges.map((gauge, index) => (
          <NumberField
            key={index}
            label={say(gauge.name)}
            value={gauge.max}
            onChange={(max) =>
              set({ gauges: gauges.with(index, { ...gauge, max, value: max ?? gauge.value }) })
            }
          />
        ))}
      </div>
      <PartsField label={t('templates.modules')} offered={modules} {...bind('parts')} />
      <TextField long label={t('field.description')} {...bind('description')} />
    </FormDialog>
  );
}

/** Makes or edits a template. Items and modules use the forms of the things themselves. */
export function TemplateDialog({
  type,
  template,
}: {
  type: TemplateType;
  template?: OwnTemplate;
}): ReactNode {
  const { t } = useWords();
  async function save({ name, description, ...blueprint }: Words): Promise<Outcome> {
    const outcome = await (template
      ? attempt('template.edit', { id: template.id, name, description, blueprint })
      : attempt('template.create', { type, name, description, blueprint }));
    if (outcome.status === 'done') go('library', outcome.result.id);
    return outcome;
  }
  const title = t('templates.title', { type: t(`templates.type.${type}`) });
  const formOf = <Fields,>(blueprint: Fields | false | undefined): TemplateForm<Fields & Words> => ({
    title,
    save,
    start:
      template && blueprint
        ? { ...blueprint, name: template.name, description: template.description }
        : undefined,
  });
  switch (type) {
    case 'item':
      return <ItemDialog asTemplate={formOf(template?.type === type && template.blueprint)} />;
    case 'module':
      return <ModuleDialog asTemplate={formOf(template?.type === type && template.blueprint)} />;
    case 'foe':
      return <FoeDialog {...formOf(template?.type === type && template.blueprint)} />;
    case 'place':
      return <PlaceDialog {...formOf(template?.type === type && template.blueprint)} />;
  }
}
