import { Button } from '@mantine/core';
import { IconReload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FighterView } from '#rules/common/encounters/views';
import type { Plan } from '#rules/starlight/attack';
import { fighterStatsOf, MOST_CHANGE, MOVEMENTS, readHouseRules } from '#rules/starlight/stats';
import { cellsOf, rowOf } from '#rules/starlight/weapons';
import { send } from '../../api/commands';
import { useStatus } from '../../api/queries';
import { RuleLink } from '../../parts/reference/RuleLink';
import { Stepper } from '../../ui/Stepper';
import { Toggle } from '../../ui/Toggle';
import { IconButton } from '../../ui/actions';
import { ChoiceField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { OddsButton } from './OddsButton';
import { PerkToggles, ProfessionToggles } from './ShapeToggles';
import { MOVEMENT_KEYS, type BattleView } from './battle';

export interface TurnActions {
  endTurn: () => void;
  flee: () => void;
  slipAway: () => void;
}

interface TurnBarProps extends Binding<Plan> {
  battle: BattleView;
  holder: FighterView;
  actions: TurnActions;
}

function WeaponChoice({
  battle: { actor },
  value,
  onChange,
}: Omit<TurnBarProps, 'holder' | 'actions'>): ReactNode {
  const { t, say } = useWords();
  const rules = readHouseRules(useStatus().campaign);
  const weapons = actor?.weapons ?? [];
  const options = [...weapons, null].map((item) => {
    const row = rowOf(item, rules);
    const ammo = item?.ammoMax ? [`${item.ammo}/${item.ammoMax}`] : [];
    const name = item ? say(item.name) : t('starlight.item.fists');
    return { value: item?.id ?? null, label: [name, cellsOf(row), row.damage, ...ammo].join(' · ') };
  });
  const spent = weapons.find(({ id, ammo, ammoMax }) => ammo !== ammoMax && id === (value.weaponId ?? id));
  return (
    <>
      <ChoiceField<number | 'byRange' | null>
        bare
        label={t('items.role.weapon')}
        options={[{ value: 'byRange', label: t('starlight.battle.byRange') }, ...options]}
        value={value.weaponId === undefined ? 'byRange' : value.weaponId}
        onChange={(chosen) => onChange({ ...value, weaponId: chosen === 'byRange' ? undefined : chosen })}
      />
      {spent && (
        <IconButton
          label={t('starlight.battle.reload', { what: spent })}
          icon={IconReload}
          run={() => send('item.edit', { id: spent.id, ammo: spent.ammoMax })}
        />
      )}
    </>
  );
}

export function TurnBar({
  battle,
  holder: { who, fighter },
  actions,
  value,
  onChange,
}: TurnBarProps): ReactNode {
  const { t, say } = useWords();
  const { movementMade, lostMovement } = fighterStatsOf(fighter);
  const escapes = battle.fighters.find(({ id }) => id === who.id)?.escapes;
  const shape = { who, value, onChange: (patch: Partial<Plan>) => onChange({ ...value, ...patch }) };
  const hiding = battle.stage === 'hiding';
  const hint = hiding ? (fighter.hidden ? 'hidden' : 'seen') : lostMovement ? 'lostMovement' : 'turn';
  return (
    <>
      <div className="row wrap shape">
        <span className="strong" style={{ fontSize: 15, marginRight: 6 }}>
          {say(who.name)}
        </span>
        <WeaponChoice battle={battle} value={value} onChange={onChange} />
        <span className="row" role="group" aria-label={t('field.movementMade')} style={{ gap: 4 }}>
          {MOVEMENTS.map((movement) => (
            <Toggle
              key={movement}
              against={lostMovement || (movementMade !== null && value.movement === movement)}
              label={t(`starlight.move.${movement}`)}
              title={`${t(`starlight.move.${movement}.about`)} (${MOVEMENT_KEYS[movement].toUpperCase()})`}
              value={(value.movement ?? movementMade) === movement}
              onChange={(on) => onChange({ ...value, movement: on ? movement : null })}
            />
          ))}
        </span>
        <Stepper
          most={MOST_CHANGE}
          label={t('field.modifier')}
          about={t('starlight.modifier.about')}
          value={value.modifier}
          onChange={(modifier) => onChange({ ...value, modifier })}
        />
        <span className="grow" />
        {fighter.hidden ? (
          <OddsButton label="starlight.battle.slipAway" task={escapes?.slipAway} run={actions.slipAway} />
        ) : (
          <OddsButton label="starlight.battle.flee" task={escapes?.flee} run={actions.flee} />
        )}
        <OddsButton
          label={
            fighter.hidden
              ? 'starlight.battle.stayHidden'
              : value.movement
                ? 'starlight.battle.moveOnly'
                : 'starlight.battle.endTurn'
          }
          task={fighter.hidden ? escapes?.stayHidden : undefined}
          run={actions.endTurn}
        />
      </div>
      <div className="row wrap shape">
        <ProfessionToggles usual={battle.actor?.profession} {...shape} />
        <PerkToggles {...shape} />
      </div>
      <div className="row">
        <span className={`small grow ${hint === 'lostMovement' ? 'warn' : 'dim'}`}>
          {t(`starlight.battle.hint.${hint}`, {
            keys: MOVEMENTS.map((each) => MOVEMENT_KEYS[each].toUpperCase()),
          })}{' '}
          <RuleLink
            rule={`starlight.rule.${hint === 'hidden' ? 'hiding' : hint === 'seen' ? 'fleeing' : 'movement'}`}
          />
        </span>
        {hiding ? (
          <OddsButton
            filled
            label="starlight.battle.toTurns"
            run={() => send('starlight.setStage', { stage: 'turns' })}
          />
        ) : (
          <Button
            size="compact-xs"
            variant="subtle"
            title={t('starlight.battle.auto.about')}
            onClick={() => send('starlight.defaultTurn', { penalty: value.penalty })}
          >
            {t('starlight.battle.auto')}
          </Button>
        )}
      </div>
    </>
  );
}
