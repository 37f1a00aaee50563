import { Button } from '@mantine/core';
import { IconReload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { Ruling } from '#rules/ring/edge';
import { send } from '../../api/commands';
import { useView } from '../../api/queries';
import { RuleLink } from '../../parts/reference/RuleLink';
import { Warning } from '../../ui/Dialog';
import { Toggle } from '../../ui/Toggle';
import { IconButton } from '../../ui/actions';
import { ChoiceField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { EdgeToggles } from './EdgeToggles';
import { MarkButton } from './Marks';
import { describeItem } from './describe-item';

export type FightView = Result<'view.ring.fight'>;

/** How the next attack is to be made. */
export interface Plan extends Ruling {
  weaponId: number | null | undefined;
  risky: boolean;
}

export function MoraleCalls({ morale }: Pick<FightView, 'morale'>): ReactNode {
  const { t } = useWords();
  return morale.map(({ trigger, people }) => (
    <div
      key={trigger}
      className="row problem"
      style={{ position: 'sticky', bottom: 0 }}
      role="group"
      aria-label={t('field.moraleDue')}
    >
      <span className="grow">
        <Warning>{t('ring.prompt.morale', { why: t(`ring.morale.${trigger}`), people })}</Warning>
      </span>
      <Button size="compact-sm" variant="filled" onClick={() => send('ring.answerMorale', { trigger })}>
        {t('ring.morale.roll')}
      </Button>
      <Button size="compact-sm" onClick={() => send('ring.answerMorale', { trigger, skip: true })}>
        {t('ring.morale.skip')}
      </Button>
    </div>
  ));
}

function Mutations({ id }: { id: number }): ReactNode {
  const { say } = useWords();
  return useView('view.ring.marks', { id }).map(
    (mark) =>
      mark.name && (
        <span key={mark.id} className="row" title={say(mark.text)}>
          <span className="dim">{say(mark.name)}</span>
          <MarkButton mark={mark} />
        </span>
      ),
  );
}

export function TurnBar({
  fight: { attacker, fighters, roundIsOver },
  value,
  onChange,
}: Binding<Plan> & { fight: FightView }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  if (!attacker) {
    return (
      <section className="panel turn-bar" aria-label={t('ring.fight.turn')}>
        <div className="row wrap" style={{ paddingTop: 4 }}>
          <span className="grow">
            {t('ring.fight.whoStarts')} <RuleLink rule="ring.rule.rounds" />
          </span>
          <Button onClick={() => send('ring.pass', {})}>{t('ring.fight.random')}</Button>
          <Button onClick={() => send('ring.reaction', {})}>{t('ring.reaction')}</Button>
        </div>
      </section>
    );
  }
  const weapon = attacker.weapons.find(({ id }) => id === attacker.weaponId);
  const gathered = new Set(fighters.flatMap(({ attack }) => attack?.hindrances ?? []));
  const weapons = attacker.weapons.map((item) => ({
    value: item.id,
    label: [
      say(item.name),
      ...describeItem(item, words),
      ...(item.ammo === null ? [] : [`${item.ammo}/${item.ammoMax}`]),
      ...(item.condition === 0 ? [t('condition.broken')] : []),
    ].join(' · '),
  }));
  return (
    <section className="panel turn-bar" aria-label={t('ring.fight.turn')}>
      <div className="column tight" style={{ paddingTop: 4 }}>
        <div className="row wrap">
          <span className="strong" style={{ fontSize: 15, marginRight: 6 }}>
            {say(attacker.name)}
          </span>
          <ChoiceField
            bare
            label={t('items.role.weapon')}
            options={[...weapons, { value: null, label: t('ring.unarmed') }]}
            value={attacker.weaponId}
            onChange={(weaponId) => onChange({ ...value, weaponId })}
          />
          {weapon && weapon.ammo !== weapon.ammoMax && (
            <IconButton
              label={t('ring.fight.reload')}
              icon={IconReload}
              run={() => send('item.edit', { id: weapon.id, ammo: weapon.ammoMax })}
            />
          )}
          <Toggle
            label={t('ring.fight.risky')}
            title={t('ring.fight.risky.about')}
            value={value.risky}
            onChange={(risky) => onChange({ ...value, risky })}
          />
          <EdgeToggles
            gathered={[...gathered, ...(attacker.recoils ? ['recoil' as const] : [])]}
            voidPoints={attacker.voidPoints}
            value={value}
            onChange={(ruling) => onChange({ ...value, ...ruling })}
          />
        </div>
        <div className="row wrap" style={{ minHeight: 26 }}>
          <span className="dim small grow">
            {t(roundIsOver ? 'ring.fight.lastTurn' : 'ring.fight.hint')} <RuleLink rule="ring.rule.rounds" />
          </span>
          <Mutations id={attacker.id} />
          <Button size="compact-sm" title={t('ring.keys.endTurn')} onClick={() => send('ring.pass', {})}>
            {t('ring.fight.random')}
          </Button>
        </div>
      </div>
    </section>
  );
}
