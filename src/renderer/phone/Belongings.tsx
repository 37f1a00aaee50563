import { IconMinus, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Intent, PhoneGear, SeatView } from '#channels/phones';
import { useWords } from '../ui/words';
import { sendIntent } from './connection';
import { Card, useSending } from './controls';

type Sheet = SeatView['sheet'];

interface HandOverProps extends Pick<Sheet, 'receivers'> {
  most: number;
  intent: (to: string, quantity: number) => Intent;
}

function HandOver({ receivers, most, intent }: HandOverProps): ReactNode {
  const { t } = useWords();
  const [isBusy, send] = useSending();
  const [typed, setTyped] = useState('1');
  const quantity = most > 1 ? Number(typed) : 1;
  const isWrong = !(quantity >= 1 && quantity <= most);
  if (receivers.length === 0 || most === 0) return null;
  return (
    <div className="column tight" role="group" aria-label={t('phone.give')}>
      <div className="row">
        <h3 className="caption grow">{t('phone.give')}</h3>
        {most > 1 && (
          <label className="row dim">
            {t('phone.howMany')}
            <input
              className="figure count"
              inputMode="numeric"
              aria-invalid={isWrong}
              value={typed}
              onFocus={(event) => event.currentTarget.select()}
              onChange={(event) => setTyped(event.currentTarget.value.replace(/\D/g, ''))}
            />
          </label>
        )}
      </div>
      <div className="row wrap">
        {receivers.map(({ to, label }) => (
          <button key={to} disabled={isBusy || isWrong} onClick={() => send(intent(to, quantity))}>
            {t('phone.giveTo', { who: label })}
          </button>
        ))}
      </div>
    </div>
  );
}

function GearLine({ gear, receivers }: { gear: PhoneGear } & Pick<Sheet, 'receivers'>): ReactNode {
  const { t, say } = useWords();
  const [isBusy, send] = useSending();
  const { item, name, details, description, equipped, quantity, ammo } = gear;
  const of = `${t('field.ammo')}, ${say(name)}`;
  // Taps follow each other faster than replies, and each is a shot of its own.
  const tick = (change: number): void => void sendIntent({ type: 'ammo', item, change });
  return (
    <li>
      <details name="belongings">
        <summary>
          <span className="grow">
            {say(name)}
            {details.length > 0 && <small className="dim">{say(details)}</small>}
          </span>
          {equipped && <span className="tag on">{t('phone.equipped')}</span>}
        </summary>
        <div className="column">
          {description !== '' && <p className="dim">{say(description)}</p>}
          {equipped !== null && (
            <button disabled={isBusy} onClick={() => send({ type: 'equip', item, equipped: !equipped })}>
              {t(equipped ? 'phone.stow' : 'phone.equip')}
            </button>
          )}
          <HandOver
            receivers={receivers}
            most={quantity}
            intent={(to, count) => ({ type: 'give', item, to, quantity: count })}
          />
        </div>
      </details>
      {ammo && (
        <div className="row ammo">
          <span className="dim grow">{t('field.ammo')}</span>
          <button aria-label={t('action.less', { of })} disabled={ammo.value === 0} onClick={() => tick(-1)}>
            <IconMinus />
          </button>
          <span className="figure strong">
            {ammo.max === null ? ammo.value : `${ammo.value}/${ammo.max}`}
          </span>
          <button
            aria-label={t('action.moreOf', { of })}
            disabled={ammo.value >= (ammo.max ?? Infinity)}
            onClick={() => tick(1)}
          >
            <IconPlus />
          </button>
        </div>
      )}
    </li>
  );
}

export function Belongings({ sheet: { gear, goods, load, receivers } }: { sheet: Sheet }): ReactNode {
  const { t, say } = useWords();
  return (
    <>
      <Card title={t('items.title')} aside={load && <span className="dim small">{say(load)}</span>}>
        {gear.length === 0 && <p className="dim">{t('phone.noGear')}</p>}
        <ul className="ruled">
          {gear.map((each) => (
            <GearLine key={each.item} gear={each} receivers={receivers} />
          ))}
        </ul>
      </Card>
      <Card title={t('phone.money')}>
        <ul className="ruled">
          {goods.map(({ good, text, free }) => (
            <li key={good}>
              {free > 0 && receivers.length > 0 ? (
                <details name="belongings">
                  <summary>
                    <span className="grow">{say(text)}</span>
                  </summary>
                  <HandOver
                    receivers={receivers}
                    most={free}
                    intent={(to, quantity) => ({ type: 'pay', good, to, quantity })}
                  />
                </details>
              ) : (
                <p className="entry">{say(text)}</p>
              )}
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}
