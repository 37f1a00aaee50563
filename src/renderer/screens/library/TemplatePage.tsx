import { IconPencil, IconPlus, IconWand } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { TEMPLATE_TYPES } from '#rules/common/model/blueprints';
import type { OwnTemplate } from '#rules/common/model/templates';
import { nameSchema, type Param, type Text } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { Backlinks } from '../../parts/notes/links';
import { reuseActions } from '../../parts/reuse/record-actions';
import { openById } from '../../parts/routes/record-screens';
import type { Route } from '../../parts/routes/route';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { Fact, Panel } from '../../ui/Panel';
import { ActionButtons, type Action } from '../../ui/actions';
import { ChoiceField, recordOptions, TextField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { PageHead, removeAction } from './PageHead';
import { RecordList } from './RecordList';
import { TemplateDialog } from './TemplateDialog';

const NEW_TEMPLATES = TEMPLATE_TYPES.map((type): Action => ({
  label: `templates.type.${type}`,
  icon: IconPlus,
  run: () => openDialog(<TemplateDialog type={type} />),
}));

const SHOWN_FIELDS = new Set([
  'healthMax',
  'slots',
  'price',
  'ammoMax',
  'conditionMax',
  'integrity',
  'powerDraw',
  'powerOutput',
]);

function UseDialog({ template: { id, name, type } }: { template: OwnTemplate }): ReactNode {
  const { t, say } = useWords();
  const holders = useView('view.holders', {});
  const places = useView('view.places', {}).filter(({ archived }) => !archived);
  const options = recordOptions(type === 'item' ? holders : places, say);
  const { storeId } = useStatus().campaign;
  const aboard = type === 'module' ? places.find((place) => place.type !== 'site')?.id : undefined;
  const { values, bind } = useDraft<{ name: Text; holderId: number }>({
    name,
    holderId: type === 'item' ? (options[0]?.value ?? storeId) : (aboard ?? storeId),
  });
  return (
    <FormDialog
      title={t(`templates.use.${type}`)}
      submitLabel={t('action.create')}
      onSubmit={() => attempt('template.use', { id, ...values })}
      onDone={(made) => void openById(made.id)}
    >
      <TextField first label={t('field.name')} {...bind('name')} />
      {type !== 'place' && <ChoiceField label={t('stock.to')} options={options} {...bind('holderId')} />}
    </FormDialog>
  );
}

/** The figures and dice of a blueprint. Its stat block is the game's, so it is read by the look of each value. */
function figuresOf({ blueprint }: OwnTemplate): [field: string, value: Param][] {
  const own = Object.entries<unknown>(blueprint).filter(([field]) => SHOWN_FIELDS.has(field));
  return [...own, ...Object.entries(blueprint.stats ?? {})].flatMap(([field, value]): [string, Param][] => {
    if (value === true) return [[field, { key: 'value.yes' }]];
    const isFigure =
      (typeof value === 'number' && value !== 0) || (typeof value === 'string' && /^\d*[dдк]\d/i.test(value));
    if (isFigure) return [[field, value]];
    const names = Array.isArray(value)
      ? value.flatMap((each: { name?: unknown }) => nameSchema.safeParse(each.name).data ?? [])
      : [];
    return names.length > 0 ? [[field, names]] : [];
  });
}

function TemplatePage({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const template = useView('view.template', { id });
  const { type, blueprint, description } = template;
  const actions: Action[] = [
    {
      label: `templates.use.${type}`,
      icon: IconWand,
      run: () => openDialog(<UseDialog template={template} />),
    },
    {
      label: 'action.edit',
      icon: IconPencil,
      run: () => openDialog(<TemplateDialog type={type} template={template} />),
    },
  ];
  return (
    <div className="column">
      <PageHead
        record={template}
        onRename={(name) => attempt('template.edit', { id, name })}
        menu={[...reuseActions(template, false), removeAction(template)]}
      >
        {!template.archived && <ActionButtons primary actions={actions} />}
      </PageHead>
      <Panel title={t(`templates.type.${type}`)}>
        <div className="column">
          {description !== '' && <p style={{ whiteSpace: 'pre-wrap' }}>{say(description)}</p>}
          <dl className="facts">
            {figuresOf(template).map(([field, value], index) => (
              <Fact key={index} label={say({ field })}>
                {say(value)}
              </Fact>
            ))}
            {'parts' in blueprint && blueprint.parts.length > 0 && (
              <Fact label={t(type === 'foe' ? 'items.title' : 'templates.modules')}>
                {say(blueprint.parts.map(({ name }) => name))}
              </Fact>
            )}
            {'gauges' in blueprint &&
              blueprint.gauges.map(({ name, value, max }, index) => (
                <Fact key={index} label={say(name)}>
                  {max === null ? value : `${value}/${max}`}
                </Fact>
              ))}
          </dl>
          <p className="dim">{t(`templates.offered.${type}`)}</p>
          <Backlinks id={id} />
        </div>
      </Panel>
    </div>
  );
}

export function TemplateList({ id }: Pick<Route, 'id'>): ReactNode {
  const { t } = useWords();
  return (
    <RecordList
      title={t('library.shelf.templates')}
      records={useView('view.templates', {})}
      id={id}
      actions={NEW_TEMPLATES}
      empty={t('templates.empty')}
      detail={({ type }) => t(`templates.type.${type}`)}
      page={(current) => <TemplatePage key={current} id={current} />}
    />
  );
}
