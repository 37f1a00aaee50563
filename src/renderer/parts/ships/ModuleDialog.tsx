import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { MODULE_ROLES, type Module } from '#rules/common/model/records';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog } from '../../ui/Dialog';
import { ChoiceField, NumberField, optionsOf, recordOptions, TextField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import {
  NameField,
  TemplateField,
  WearFields,
  wearInput,
  wearOf,
  type TemplateForm,
  type Wear,
} from '../items/shared-fields';
import { useGameUi } from '../slots/game-ui';

interface Values extends Pick<Module, 'template' | 'name' | 'description' | 'role' | 'stats'> {
  powerDraw: number | null;
  powerOutput: number | null;
  wear: Wear;
}

function valuesOf(module: Partial<Module>): Values {
  const {
    template = null,
    name = '',
    description = '',
    role = 'other',
    powerDraw = 0,
    powerOutput = 0,
    stats = {},
  } = module;
  return { template, name, description, role, powerDraw, powerOutput, stats, wear: wearOf(module) };
}

type ModuleDialogProps =
  | { placeId: number; module?: Module; asTemplate?: undefined }
  | { placeId?: undefined; module?: undefined; asTemplate: TemplateForm<Partial<Module>> };

export function ModuleDialog({ placeId, module, asTemplate }: ModuleDialogProps): ReactNode {
  const start = module ?? asTemplate?.start;
  const { t } = useWords();
  const { modules: templates } = useView('view.catalogue', {});
  const { vessels } = useGameUi();
  const blank = { powerDraw: vessels ? 0 : 1 };
  const { values, bind, set } = useDraft(valuesOf(start ?? blank));
  const fillFrom = (chosen: Partial<Module> = blank): void => set(valuesOf(chosen));

  function submit(): Promise<Outcome> {
    const { template, wear, powerDraw, powerOutput, ...words } = values;
    const fields = { ...words, ...wearInput(wear), powerDraw: powerDraw ?? 0, powerOutput: powerOutput ?? 0 };
    if (asTemplate) return asTemplate.save(fields);
    return module
      ? attempt('module.edit', { id: module.id, ...fields })
      : attempt('module.add', { placeId, template: template ?? undefined, ...fields });
  }

  return (
    <FormDialog
      title={asTemplate?.title ?? t(module ? 'modules.edit' : 'modules.add')}
      width={560}
      submitLabel={t(module || asTemplate ? 'action.save' : 'modules.install')}
      onSubmit={submit}
      aside={module?.template && <span className="tag">{t('items.starter')}</span>}
    >
      {!start && (
        <TemplateField first={false} templates={templates} value={values.template} onChange={fillFrom} />
      )}
      <NameField templates={start ? [] : templates} onPick={fillFrom} {...bind('name')} />
      {vessels ? (
        <vessels.ModuleFields {...bind('stats')} />
      ) : (
        <>
          <div className="fields">
            <ChoiceField
              label={t('field.role')}
              options={optionsOf(MODULE_ROLES, (role) => t(`modules.role.${role}`))}
              {...bind('role')}
            />
            <NumberField label={t('field.powerDraw')} {...bind('powerDraw')} />
            <NumberField label={t('field.powerOutput')} {...bind('powerOutput')} />
          </div>
          <WearFields {...bind('wear')} />
        </>
      )}
      <TextField long label={t('field.description')} {...bind('description')} />
    </FormDialog>
  );
}

export function TransferDialog({ module }: { module: Module }): ReactNode {
  const { t, say } = useWords();
  const places = useView('view.places', {}).filter(({ id, archived }) => !archived && id !== module.placeId);
  const { values, bind } = useDraft({ placeId: places[0]?.id ?? module.placeId });
  return (
    <FormDialog
      title={say(module.name)}
      submitLabel={t('modules.install')}
      onSubmit={() => attempt('module.install', { id: module.id, ...values })}
    >
      <ChoiceField first label={t('stock.to')} options={recordOptions(places, say)} {...bind('placeId')} />
    </FormDialog>
  );
}
