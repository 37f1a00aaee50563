// What each seat is sent. All of it comes through the exit for secrets, and leaves as words and handles.
import type { OwnView, RuleText, SeatView, TableView } from '#channels/phones';
import { rowText } from '#rules/common/campaign/reference';
import { sceneOf, type Scene } from '#rules/common/features';
import type { Character } from '#rules/common/model/records';
import { toldOf } from '#rules/common/model/telling';
import { seatedCharacter } from '#rules/common/players/deeds';
import { seatSheet, sharedPages } from '#rules/common/players/seat-sheet';
import { Context } from '#rules/core/context';
import { spellOut, type NoteDocument } from '#rules/core/document';
import type { Language, Message } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { Campaign } from '../campaign/campaign';
import { campaignWords } from '../campaign/words';
import { openQuestions, questionsFor, type OpenQuestion } from '../inbox/own-questions';
import { eventLine } from '../posts/blocks';
import { toldLine } from '../posts/draft';

import { latestTold } from '../storage/events';
import { lettersOf, readPlayerNote } from '../storage/letters';
import { fromJson } from '../storage/sql';
import { handleOf, type PhoneSeat } from './seats';

const FEED_LINES = 30;

export interface Sent {
  json: string;
  /** The pictures that it names, by their handles. */
  pictures: Map<string, string>;
}

function isWords(value: object): value is Message | { key: string } {
  return (
    ('code' in value && 'params' in value) ||
    (Object.keys(value).length === 1 &&
      ['key', 'field', 'signed', 'span', 'moment', 'date'].some((tag) => tag in value))
  );
}

function isNote(value: object): value is NoteDocument {
  return 'type' in value && value.type === 'doc';
}

/** As JSON without its outer braces. A message goes as its words, since its parameters hold ids. */
function spell(fields: object, { say }: Translator, pictures: Set<string>): string {
  return JSON.stringify(fields, (name, value: unknown) => {
    if (typeof value === 'string' && (name === 'portrait' || name === 'hash')) pictures.add(value);
    if (typeof value !== 'object' || value === null) return value;
    if (isNote(value)) return spellOut(value, say);
    if ('span' in value && 'inHours' in value) return say({ span: Number(value.span), inHours: true });
    return isWords(value) ? say(value) : value;
  }).slice(1, -1);
}

/** The views of one moment. What all seats share is worked out once, and put into words once a language. */
export class Views {
  private readonly live: Campaign;
  private readonly present: Campaign | null;
  private readonly sent = new Map<string, Sent>();
  private readonly spelt = new Map<Language, { json: string; pictures: Set<string> }>();
  private shared: { ctx: Context; scene: Scene; open: OpenQuestion[] } | undefined;

  constructor(live: Campaign, present: Campaign | null) {
    this.live = live;
    this.present = present;
  }

  /** `undefined` for a character who is no longer a player's. */
  of(seat: PhoneSeat, wanted: Language | undefined, isBlank: boolean): Sent | undefined {
    const key = [seat.id, wanted, isBlank].join();
    const sent = this.sent.get(key) ?? this.live.read(() => this.build(seat, wanted, isBlank));
    if (sent) this.sent.set(key, sent);
    return sent;
  }

  private build(seat: PhoneSeat, wanted: Language | undefined, isBlank: boolean): Sent | undefined {
    const { present } = this;
    const words = campaignWords(present ?? this.live, wanted);
    const { language } = words;
    if (!present || (isBlank && seat.characterId === null))
      return { json: JSON.stringify({ language, scene: null } satisfies TableView), pictures: new Map() };
    const { ctx, scene, open } = (this.shared ??= this.read(present));
    const hashes = new Set<string>();
    if (seat.characterId === null)
      return this.seal(seat, spell({ language, scene } satisfies TableView, words, hashes), hashes);
    const who = seatedCharacter(ctx, seat.characterId);
    if (!who) return undefined;
    const common = this.spelt.get(language) ?? this.spellShared(present, ctx, scene, words);
    this.spelt.set(language, common);
    const own = spell(this.own(ctx, who, seat, open, words), words, hashes);
    return this.seal(seat, `${own},${common.json}`, new Set([...hashes, ...common.pictures]));
  }

  private read(present: Campaign): NonNullable<Views['shared']> {
    const ctx = present.context();
    return { ctx, scene: sceneOf(ctx), open: openQuestions(present) };
  }

  private spellShared(
    present: Campaign,
    ctx: Context,
    scene: Scene,
    words: Translator,
  ): { json: string; pictures: Set<string> } {
    const pictures = new Set<string>();
    const feed = latestTold(present.sql, present.history.cursor, FEED_LINES).map((event) =>
      toldLine(present, event)(words),
    );
    const fields: Omit<SeatView, keyof OwnView> = {
      language: words.language,
      clock: words.moment(scene.now),
      scene,
      ...sharedPages(ctx),
      feed,
    };
    return { json: spell(fields, words, pictures), pictures };
  }

  private own(
    ctx: Context,
    who: Character,
    seat: PhoneSeat,
    open: OpenQuestion[],
    words: Translator,
  ): OwnView {
    const { gear, receivers, ...sheet } = seatSheet(ctx, who);
    return {
      sheet: {
        ...sheet,
        gear: gear.map(({ id, ...item }) => ({ item: handleOf(seat, id), ...item })),
        receivers: receivers.map(({ id, label }) => ({ to: handleOf(seat, id), label })),
      },
      questions: questionsFor(ctx, who, open).map(({ name, share, boost, pending }) => ({
        question: handleOf(seat, name),
        text: share.text,
        // What a choice is about is the roll just before it.
        soFar:
          share.type === 'decision'
            ? toldOf(pending.soFar.slice(-1)).map((event) => eventLine(event, words))
            : [],
        dice: share.type === 'dice' ? share.dice : [],
        choices: share.type === 'decision' ? share.choices.map(({ label }) => label) : [],
        boost: boost?.label ?? null,
      })),
      letters: lettersOf(this.live.sql, who.id).map(({ type, state, said }) => ({
        type,
        state,
        text: words.say(fromJson(said)),
      })),
      notes: readPlayerNote(this.live.sql, who.id),
    };
  }

  /** A picture's address has no token in it, so the seat gets a name for it that nobody else could guess. */
  private seal(seat: PhoneSeat, fields: string, hashes: Set<string>): Sent {
    const pictures = new Map<string, string>();
    const json = fields.replace(
      /"(portrait|hash)":"([0-9a-f]{64})"/g,
      (whole, name: string, hash: string) => {
        if (!hashes.has(hash)) return whole;
        pictures.set(handleOf(seat, hash), hash);
        return `"${name}":"${handleOf(seat, hash)}"`;
      },
    );
    return { json: `{${json}}`, pictures };
  }
}

export function ruleTexts(campaign: Campaign, language: Language | undefined): RuleText[] {
  const { say, has } = campaignWords(campaign, language);
  const ctx = campaign.context();
  return campaign.game.reference.map(({ key, table }) => ({
    title: say({ key }),
    text: say({ key: `${key}.text` }),
    ruling: has(`${key}.ruling`) ? say({ key: `${key}.ruling` }) : null,
    rows: Array.from({ length: table?.rows ?? 0 }, (_, index) =>
      say(rowText(ctx, table?.key ?? '', index + 1)),
    ),
  }));
}
