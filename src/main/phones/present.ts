import { Campaign } from '../campaign/campaign';
import { writePending } from '../campaign/questions';
import { connect } from '../storage/disk';

/** A rewind that lies further back than this was undone past, and its present is out of reach. */
const MOST_STEPS_BACK = 500;

/** The campaign as phones see it. During a rewind that is the last present, which a copy in memory is taken back to. */
export class Present {
  private readonly campaign: Campaign;
  private kept: { shelf: number; copy: Campaign | null } | undefined;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
  }

  get(): Campaign | null {
    const shelf = this.campaign.history.aside?.shelf;
    if (shelf !== this.kept?.shelf) this.forget();
    return shelf === undefined ? this.campaign : (this.kept ??= { shelf, copy: this.beforeRewind() }).copy;
  }

  forget(): void {
    this.kept?.copy?.close();
    this.kept = undefined;
  }

  private beforeRewind(): Campaign | null {
    const copy = new Campaign(this.campaign.path, connect(this.campaign.sql.db.serialize()));
    const { history } = copy;
    copy.write(() => {
      // What waits was asked in the past.
      writePending(copy, null);
      for (let steps = 0; history.aside && history.undoTitle() && steps < MOST_STEPS_BACK; steps++)
        history.undo();
    });
    if (!history.aside) return copy;
    copy.close();
    return null;
  }
}
