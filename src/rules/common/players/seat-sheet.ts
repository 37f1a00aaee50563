// What a player's own seat shows besides the scene, built field by field. The ids in it are for their owner to replace with handles.
import { Context } from '../../core/context';
import type { NoteBody } from '../../core/document';
import { isSame } from '../../core/store';
import { MINUTE, timeOfDay } from '../../core/time';
import { type Text, content, message, type Message, type Param } from '../../core/words';
import { airLeft } from '../air/tank';
import { member } from '../crew/scene';
import { sheetDebts } from '../debts/views';
import { stack } from '../items/hand-over';
import { jobBar, type JobBar } from '../jobs/scene';
import type { Meter } from '../model/game';
import { currentJobOf } from '../model/job';
import { crewOf, itemsOf, type Holder } from '../model/lookup';
import { metersOfPerson, metersOfPlace } from '../model/meters';
import type { Character, Item, Place } from '../model/records';
import type { CheckOffer, CheckOption } from '../model/seat';
import { isOwn, noteForPlayers, spotForPlayers } from '../model/secrecy';
import { isOnEmergencyPower, modulesOf, moduleState, ownVessels } from '../model/ship';
import { listed, meterText, withDetails } from '../profiles/profile';
import { loadOf } from '../stock/load';
import { counted, holding, holdings } from '../stock/stock';
import { turnBackAt } from '../walking/turn-back';
import { PRESENTABLE, type Handout } from './handout';

/** More than a phone can be scrolled through, and every commit would pay for the rest. */
const MOST_PAPERS = 200;

export interface Gear {
  id: number;
  name: Param;
  details: Param[];
  description: Text;
  /** `null` for what is not worn or wielded. */
  equipped: boolean | null;
  quantity: number;
  ammo: { value: number; max: number | null } | null;
}

export interface Owed {
  name: Param;
  amount: Param;
  terms: Param;
}

export interface SeatSheet {
  name: Text;
  portrait: string | null;
  /** What is wrong with them, or what they are busy with. */
  states: Param[];
  where: Message;
  meters: Meter[];
  air: {
    left: number;
    max: number;
    /** How long it lasts, which for a leaking or shared tank is less than it holds. */
    text: Param;
    /** While it is being used up. */
    ends: Param | null;
    turnBack: Param | null;
    isLate: boolean;
  } | null;
  lines: Param[];
  note: NoteBody;
  job: (JobBar & { detail: Param }) | null;
  load: Param | null;
  gear: Gear[];
  goods: { good: string; text: Param; free: number }[];
  debts: Owed[];
  /** Whom they could hand something to. */
  receivers: { id: number; label: Text }[];
  checks: CheckOffer[];
  options: CheckOption[];
}

function turnBackText(ctx: Context, moment: number | null): Message {
  if (moment === null) return message('phone.air.noWayBack');
  return moment <= ctx.now
    ? message('phone.air.turnBackNow')
    : message('phone.air.turnBack', { at: clockFace(moment) });
}

function clockFace(moment: number): string {
  return timeOfDay(moment - (moment % MINUTE));
}

function airOf(ctx: Context, who: Character): SeatSheet['air'] {
  const { air } = member(ctx, who);
  const suit = ctx.store.find('item', who.suitId);
  if (!air || !suit) return null;
  const lasts = airLeft(suit, ctx.now) / (suit.drainRate || 1);
  // Someone who is moved about without a deck plan has no route to be cut off from.
  const moment = turnBackAt(ctx, who) ?? (who.cutOff ? null : undefined);
  return {
    ...air,
    text: { span: Math.ceil(lasts / MINUTE) * MINUTE },
    ends:
      suit.drainRate > 0 ? message('phone.air.ends', { at: clockFace(ctx.now + Math.ceil(lasts)) }) : null,
    turnBack: moment === undefined ? null : turnBackText(ctx, moment),
    isLate: moment !== undefined && (moment ?? 0) <= ctx.now,
  };
}

function gearOf(ctx: Context, who: Character, item: Item): Gear {
  const { id, role, ammo, ammoMax, condition, conditionMax, quantity, description } = item;
  const isWorn = role === 'suit' ? who.suitId === id : item.equipped;
  return {
    id,
    name: stack(item),
    details: [
      ...ctx.game.profile.item(item),
      ...(condition === null
        ? []
        : [meterText({ label: content('field.condition'), value: condition, max: conditionMax })]),
    ],
    description,
    equipped: isWorn || role !== 'gear' ? isWorn : null,
    quantity,
    ammo: ammo === null ? null : { value: ammo, max: ammoMax },
  };
}

/** The other players' characters who are at hand, and their own vessel if they are aboard. */
export function receiversOf(ctx: Context, who: Character): Holder[] {
  const others = crewOf(ctx).filter(
    ({ id, type, status, placeId }) =>
      id !== who.id && type === 'player' && status !== 'dead' && placeId === who.placeId,
  );
  return [...others, ...ownVessels(ctx).filter(({ id }) => id === who.placeId)];
}

export function woundsOf(ctx: Context, who: Character): Param[] {
  const { state, wounds } = member(ctx, who);
  return [...(state ? [content(state)] : []), ...wounds];
}

export function faultsAboard(ctx: Context, place: Place): Param[] {
  const broken = modulesOf(ctx, place.id)
    .filter((module) => moduleState(ctx, module, place) === 'broken')
    .map(({ name }) => withDetails(name, [content('modules.state.broken')]));
  return [
    ...(isOnEmergencyPower(ctx, place) ? [content('ship.emergency')] : []),
    ...(ctx.game.seats.faults?.(ctx, place) ?? broken),
  ];
}

/** Without the line of its faults, which are shown apart. */
function vesselFigures(ctx: Context, place: Place): Param[] {
  const faults = ctx.game.seats.faults?.(ctx, place);
  const isOfFaults = (line: Param): boolean =>
    typeof line === 'object' &&
    line !== null &&
    'code' in line &&
    faults !== undefined &&
    isSame(line.params['entries'], faults);
  return (ctx.game.profile.vessel?.(ctx, place) ?? []).filter((line) => !isOfFaults(line));
}

export function moneyOf(ctx: Context, holderId: number): Message {
  const { money } = ctx.game;
  return counted(ctx, money, holding(ctx, holderId, money).quantity);
}

function owedBy(ctx: Context, debtorId: number): Owed[] {
  return sheetDebts(ctx, debtorId).map(({ name, creditor, amount, percent, every, next, due }) => ({
    name: creditor ? [name, creditor] : name,
    amount,
    terms: [
      ...(percent > 0
        ? [message('debt.interest', { percent: String(percent), every: { span: every } })]
        : []),
      ...(next > 0 ? [message('phone.debt.next', { next, due: { moment: due } })] : []),
    ],
  }));
}

export function seatSheet(ctx: Context, who: Character): SeatSheet {
  const { seats, profile, money } = ctx.game;
  const job = currentJobOf(ctx, who.id);
  const bar = job && isOwn(ctx, job.id) ? jobBar(ctx, job) : null;
  const { slots, capacity } = loadOf(ctx, who);
  return {
    name: who.name,
    portrait: who.portrait,
    states: woundsOf(ctx, who),
    where: spotForPlayers(ctx, who),
    meters: metersOfPerson(ctx, who),
    air: airOf(ctx, who),
    lines: profile.character(ctx, who),
    note: noteForPlayers(ctx, who.id),
    job: bar && { ...bar, detail: message('phone.job.left', { span: { span: bar.left, inHours: true } }) },
    load: capacity === null ? null : meterText({ label: content('items.load'), value: slots, max: capacity }),
    gear: itemsOf(ctx, who.id).map((item) => gearOf(ctx, who, item)),
    goods: holdings(ctx, who.id).flatMap(({ good, quantity, free }) =>
      quantity > 0 || good === money ? { good, text: counted(ctx, good, quantity), free } : [],
    ),
    debts: owedBy(ctx, who.id),
    receivers: receiversOf(ctx, who).map(({ id, name }) => ({ id, label: name })),
    checks: seats.checks(who),
    options: seats.options(who),
  };
}

/** What every seat has besides the scene. */
export interface SharedPages {
  vessels: { name: Text; meters: Meter[]; faults: Param[]; lines: Param[]; money: Param; debts: Owed[] }[];
  /** The latest first. */
  handouts: Handout[];
  recaps: Handout[];
}

export function sharedPages(ctx: Context): SharedPages {
  const shown = ctx.store
    .all('disclosure')
    .slice(-MOST_PAPERS)
    .toReversed()
    .flatMap(({ subjectId: id }) =>
      PRESENTABLE.some((kind) => kind === ctx.store.kindOf(id)) ? ctx.store.getAny(PRESENTABLE, id) : [],
    )
    .filter(({ archived }) => !archived);
  const papers = (areRecaps: boolean): Handout[] =>
    shown
      .filter(({ id }) => (ctx.store.kindOf(id) === 'plan') === areRecaps)
      .map((record) => ({
        name: record.name,
        portrait: 'portrait' in record ? record.portrait : null,
        body: noteForPlayers(ctx, record.id),
      }));
  return {
    vessels: ownVessels(ctx).map((place) => ({
      name: place.name,
      meters: metersOfPlace(ctx, place),
      faults: faultsAboard(ctx, place),
      lines: [
        ...vesselFigures(ctx, place),
        ...listed(
          content('modules.title'),
          modulesOf(ctx, place.id).map(({ name }) => name),
        ),
        ...listed(content('stock.cargo'), [
          ...itemsOf(ctx, place.id).flatMap((item) => (isOwn(ctx, item.id) ? stack(item) : [])),
          ...holdings(ctx, place.id).flatMap(({ good, quantity }) =>
            quantity > 0 && good !== ctx.game.money ? counted(ctx, good, quantity) : [],
          ),
        ]),
      ],
      money: moneyOf(ctx, place.id),
      debts: owedBy(ctx, place.id),
    })),
    handouts: papers(false),
    recaps: papers(true),
  };
}
