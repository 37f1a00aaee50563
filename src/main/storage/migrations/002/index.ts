import { joinUpgrades } from '../upgrade';
import { CHART } from './chart';
import { CORRECTIONS } from './corrections';
import { DECKS } from './decks';
import { IMPORTS } from './imports';
import { INBOX } from './inbox';
import { PORTS } from './ports';
import { SECRETS } from './secrets';

export const FORMAT_2 = joinUpgrades([DECKS, SECRETS, CORRECTIONS, IMPORTS, INBOX, PORTS, CHART]);
